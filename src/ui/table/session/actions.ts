import type { ReadonlySignal } from '@preact/signals';
import type { TableMove, TableView } from '../../../engine/table/types.ts';
import type { Groups, Layout } from '../../../games/table-play.ts';
import { cardOf, cardsOf, type HandGap, moved, reconciled, restored, without } from './hand.ts';
import { bestLayout } from './layout.ts';
import { type Actions, dueOf, isOver, type TablePosition, tableEngine } from './position.ts';

/** What a player's actions need of the session that carries them out, wherever the cards are dealt. */
export interface ActionContext extends Pick<Actions, 'refuse'> {
  readonly position: ReadonlySignal<TablePosition>;
  /** Runs jobs one at a time. */
  enqueue(job: () => Promise<unknown>): Promise<void>;
  /** The viewer's groups as they were last kept. */
  keptGroups(): Groups;
  /** Stores the layout of the viewer's hand, and shows it. */
  keepLayout(layout: Layout): Promise<void>;
  /** Makes the viewer's move, and if it is accepted, shows the hand in the groups given for the new view. */
  play(move: TableMove, groupsAfter: (view: TableView) => Groups): Promise<void>;
}

/** Unless told where, a card just drawn joins the last group: but not a meld, nor jokers kept on their own. */
function withDrawn({ groups, grouping }: TablePosition, { hand }: TableView, place?: HandGap): Groups {
  const held = reconciled(groups, hand, null);
  const last = grouping.groups.at(-1);
  const isLoose = last?.kind === 'invalid' && last.points > 0;
  const group = isLoose ? groups.length - 1 : groups.length;
  return moved(held, held.at(-1) ?? [], place ?? { group });
}

/** The moves of a turn, and the ways to lay a hand out. */
export function createActions(context: ActionContext): Omit<Actions, 'reveal' | 'cover'> {
  const { position, enqueue, keptGroups, keepLayout, play, refuse } = context;

  /** The engine moves whoever is to play, so a late tap must not reach it. */
  const onOwnTurn = (act: (now: TablePosition) => Promise<void>): Promise<void> =>
    enqueue(async () => (dueOf(position.peek().view) ? act(position.peek()) : refuse('not-your-turn')));

  const layOut = (change: (now: TablePosition) => Layout): Promise<void> =>
    enqueue(async () => {
      const now = position.peek();
      if (now.view.seat !== null && !isOver(now.view)) await keepLayout(change(now));
    });

  /** The groups, with the card put aside back in its place. */
  const wholeHand = ({ groups, aside }: Layout): Groups => restored(groups, aside, keptGroups());

  return {
    refuse,
    draw: (pile, place) => onOwnTurn((now) => play({ kind: pile }, (view) => withDrawn(now, view, place))),
    discard: (held) =>
      onOwnTurn((now) => {
        const kept = without(wholeHand(now), [held]);
        return play({ kind: 'discard', card: cardOf(held) }, () => kept);
      }),
    drop: () => onOwnTurn(({ groups }) => play({ kind: 'drop' }, () => groups)),
    declare: () =>
      onOwnTurn(async ({ groups, aside }) => {
        if (!aside) return;
        await play({ kind: 'declare', card: cardOf(aside), groups: cardsOf(groups) }, () => groups);
      }),
    putAside: (held) =>
      onOwnTurn(async (now) => {
        const refusal = held && (await tableEngine.whyNotGiveUp(now.view, cardOf(held)));
        if (refusal) return refuse(refusal);
        await keepLayout({ groups: wholeHand(now), aside: held });
      }),
    regroup: (change) =>
      layOut(({ groups, aside }) => ({ groups: wholeHand({ groups: change(groups), aside }), aside })),
    arrange: (toDeclare = false) => layOut((now) => bestLayout(now, toDeclare)),
  };
}
