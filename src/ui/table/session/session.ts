import { batch, signal } from '@preact/signals';
import { writeTableMove } from '../../../engine/table/notation.ts';
import type { Level, TableEvent, TableMove, TableView } from '../../../engine/table/types.ts';
import {
  type Groups,
  type Held,
  peopleAmong,
  recordOf,
  soloSeat,
  type TablePlay,
} from '../../../games/table-play.ts';
import { repairTablePlay } from '../../../games/table-schema.ts';
import { tableSummary } from '../../../games/table-summary.ts';
import type { OpenSave } from '../../../store/saves.ts';
import { settings } from '../../../store/settings.ts';
import { createSaveKeeper, type SaveKeeper } from '../../games/save-keeper.ts';
import { cardOf, cardsOf, moved, named, reconciled, without } from './hand.ts';
import {
  type ActionRefusal,
  dueOf,
  isOver,
  positionOf,
  type TablePosition,
  type TableSession,
  tableEngine,
} from './position.ts';

/** Is told what each move did. `more` says that another move follows at once. */
export type Narrator = (events: readonly TableEvent[], position: TablePosition, more: boolean) => void;

export interface MatchSession extends TableSession {
  readonly save: OpenSave<TablePlay>;
  nextDeal(): Promise<void>;
  /** Runs a job between two moves, and lets it store a change. */
  between(job: (store: SaveKeeper<TablePlay, TablePosition>['store']) => Promise<void>): Promise<void>;
  /** Catches up with what another tab has played. */
  refresh(): Promise<void>;
  close(): void;
}

/** How long a bot waits before each draw and each discard. */
export const PAUSE_MS = { slow: 1500, normal: 750, fast: 350, instant: 0 } as const;

/** Once every person has left the deal, nobody should have to sit through it. */
function pauseFor({ view, seats }: TablePosition): number {
  const people = peopleAmong(seats);
  const haveLeft = people.length > 0 && people.every((seat) => view.seats[seat]?.status !== 'playing');
  return Math.min(PAUSE_MS[settings.peek().tableSpeed], haveLeft ? PAUSE_MS.fast : Infinity);
}

/** Runs a match: takes the people's actions in order, and plays for the bots. */
export async function startSession(save: OpenSave<TablePlay>, narrate: Narrator): Promise<MatchSession> {
  const saved = (): TablePlay => repairTablePlay(save.current.play);
  const solo = (): number | null => soloSeat(saved().seats);

  async function look(seat: number | null): Promise<TablePosition> {
    return positionOf(saved(), await tableEngine.view(recordOf(saved()), seat));
  }

  const keeper = createSaveKeeper(save, () => look(solo()), showCaughtUp);
  const { enqueue } = keeper;
  const position = signal(await keeper.read());
  const refused = signal<{ refusal: ActionRefusal } | null>(null);
  const hasCaughtUp = signal(false);
  let botTimer: ReturnType<typeof setTimeout> | undefined;
  let isClosed = false;

  function botToMove(): Level | null {
    const { view, seats } = position.peek();
    return isOver(view) || isClosed ? null : (seats[view.turn]?.level ?? null);
  }

  function show(next: TablePosition): void {
    batch(() => {
      position.value = next;
      refused.value = null;
      hasCaughtUp.value = false;
    });
    const isBotWaiting = botTimer !== undefined;
    if (botToMove() && !isBotWaiting) botTimer = setTimeout(() => enqueue(playForBot), pauseFor(next));
  }

  function showCaughtUp(next: TablePosition): void {
    show(next);
    hasCaughtUp.value = true;
  }

  async function playForBot(): Promise<void> {
    botTimer = undefined;
    const level = botToMove();
    if (level) await make(await tableEngine.botMove(recordOf(saved()), level), solo());
  }

  async function commit(play: TablePlay, view: TableView, events: readonly TableEvent[] = []): Promise<void> {
    const next = await positionOf(play, view);
    const summary = view.phase === 'match-over' ? tableSummary(view) : undefined;
    if (!(await keeper.store({ play }, summary))) return;
    show(next);
    if (events.length === 0 || isClosed) return;
    narrate(events, next, botToMove() !== null && settings.peek().tableSpeed === 'instant');
  }

  function withHand(groups: Groups, aside: Held | null): TablePlay {
    const play = saved();
    const { seat } = position.peek().view;
    return {
      ...play,
      aside,
      groups: play.seats.map((_, each) => (each === seat ? groups : (play.groups[each] ?? []))),
    };
  }

  async function make(
    move: string,
    viewer: number | null,
    after: (view: TableView) => TablePlay = saved,
  ): Promise<void> {
    const outcome = await tableEngine.move(recordOf(saved()), move, viewer);
    if (!outcome.ok) return refuse(outcome.refusal);
    const { record, view, events } = outcome.state;
    await commit({ ...after(view), ...record }, view, events);
  }

  function refuse(refusal: ActionRefusal): void {
    refused.value = { refusal };
  }

  /** The engine moves whoever is to play, so a late tap must not reach it. */
  const onOwnTurn = (act: (now: TablePosition) => Promise<void>): Promise<void> =>
    enqueue(async () => (dueOf(position.peek().view) ? act(position.peek()) : refuse('not-your-turn')));

  const layOut = (change: (now: TablePosition) => [Groups, Held | null]): Promise<void> =>
    enqueue(async () => {
      const now = position.peek();
      if (now.view.seat !== null && !isOver(now.view)) await commit(withHand(...change(now)), now.view);
    });

  /** On a shared device the hand is covered again as the turn ends. */
  const endTurn = (move: TableMove, groups: Groups): Promise<void> =>
    make(writeTableMove(move), solo(), () => withHand(groups, null));

  show(position.peek());
  return {
    save,
    position,
    refused,
    hasCaughtUp,
    refuse,
    draw: (pile, place) =>
      onOwnTurn(({ view, groups, grouping }) =>
        make(writeTableMove({ kind: pile }), view.seat, ({ hand }) => {
          const held = reconciled(groups, hand, null);
          // Unless told where, the card joins the last group: but not a meld, nor jokers kept on their own.
          const last = grouping.groups.at(-1);
          const group = groups.length - (last?.kind === 'invalid' && last.points > 0 ? 1 : 0);
          return withHand(moved(held, held.at(-1) ?? [], place ?? { group }), null);
        }),
      ),
    discard: (held) =>
      onOwnTurn(({ groups }) => endTurn({ kind: 'discard', card: cardOf(held) }, without(groups, [held]))),
    drop: () => onOwnTurn(({ groups }) => endTurn({ kind: 'drop' }, groups)),
    declare: () =>
      onOwnTurn(async ({ groups, aside }) => {
        if (aside) await endTurn({ kind: 'declare', card: cardOf(aside), groups: cardsOf(groups) }, groups);
      }),
    putAside: (held) =>
      onOwnTurn(async ({ view, groups }) => {
        // Whatever could not be discarded cannot be put aside either, and the engine says why.
        const trial = held && (await tableEngine.move(recordOf(saved()), cardOf(held), null));
        if (trial && !trial.ok) return refuse(trial.refusal);
        await commit(withHand(reconciled(without(groups, [held]), view.hand, held), held), view);
      }),
    regroup: (change) => layOut(({ groups, aside }) => [change(groups), aside]),
    arrange: (toDeclare = false) => layOut((now) => bestLayout(now, toDeclare)),
    reveal: () =>
      enqueue(async () => {
        const { view, seats } = position.peek();
        if (!seats[view.turn]?.level) show(await look(view.turn));
      }),
    nextDeal: () =>
      enqueue(async () => {
        if (!isOver(position.peek().view)) return;
        await make(writeTableMove({ kind: 'next' }), solo(), () => ({ ...saved(), groups: [] }));
      }),
    between: (job) => enqueue(() => job(keeper.store)),
    refresh: keeper.refresh,
    close() {
      isClosed = true;
      clearTimeout(botTimer);
    },
  };
}

function bestLayout({ best, groups, aside }: TablePosition, toDeclare: boolean): [Groups, Held | null] {
  if (!best) return [groups, aside];
  const cards = [...best.groups.map((group) => group.cards), ...(best.aside ? [[best.aside]] : [])];
  const laid = named(cards, [...groups.flat(), ...(aside ? [aside] : [])]);
  const spare = laid.at(-1)?.[0] ?? null;
  const wantsAside = toDeclare || aside !== null;
  const putAside = best.aside && wantsAside ? spare : aside;
  return [without(laid, [putAside]), putAside];
}
