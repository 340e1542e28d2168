import { batch, computed, signal } from '@preact/signals';
import { writeTableMove } from '../../../engine/table/notation.ts';
import type { Level, TableEvent, TableMove, TableView } from '../../../engine/table/types.ts';
import { type Groups, peopleAmong, recordOf, soloSeat, type TablePlay } from '../../../games/table-play.ts';
import { repairTablePlay } from '../../../games/table-schema.ts';
import { tableSummary } from '../../../games/table-summary.ts';
import type { OpenSave } from '../../../store/saves.ts';
import { settings } from '../../../store/settings.ts';
import { createSaveKeeper, type SaveKeeper } from '../../games/save-keeper.ts';
import { isShared, withoutHand } from './cover.ts';
import { cardOf, cardsOf, moved, reconciled, without } from './hand.ts';
import { bestLayout, type Layout, wholeHand, withLayout } from './layout.ts';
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
  const latest = signal(await keeper.read());
  // Covering waits for no queue, and no move still under way can undo it.
  const isCovered = signal(false);
  const position = computed(() => (isCovered.value ? withoutHand(latest.value) : latest.value));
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
      latest.value = next;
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
    narrate(events, position.peek(), botToMove() !== null && settings.peek().tableSpeed === 'instant');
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

  const saveLayout = ({ view }: TablePosition, layout: Layout): Promise<void> =>
    commit(withLayout(saved(), view.seat, layout), view);

  const layOut = (change: (now: TablePosition) => Layout): Promise<void> =>
    enqueue(async () => {
      const now = position.peek();
      if (now.view.seat !== null && !isOver(now.view)) await saveLayout(now, change(now));
    });

  /** On a shared device the hand is covered again as the turn ends. */
  const endTurn = (move: TableMove, { view }: TablePosition, groups: Groups): Promise<void> =>
    make(writeTableMove(move), solo(), () => withLayout(saved(), view.seat, { groups, aside: null }));

  show(latest.peek());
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
          const isLoose = last?.kind === 'invalid' && last.points > 0;
          const group = isLoose ? groups.length - 1 : groups.length;
          const placed = moved(held, held.at(-1) ?? [], place ?? { group });
          return withLayout(saved(), view.seat, { groups: placed, aside: null });
        }),
      ),
    discard: (held) =>
      onOwnTurn((now) => {
        const kept = without(wholeHand(saved(), now), [held]);
        return endTurn({ kind: 'discard', card: cardOf(held) }, now, kept);
      }),
    drop: () => onOwnTurn((now) => endTurn({ kind: 'drop' }, now, now.groups)),
    declare: () =>
      onOwnTurn(async (now) => {
        const { groups, aside } = now;
        if (aside)
          await endTurn({ kind: 'declare', card: cardOf(aside), groups: cardsOf(groups) }, now, groups);
      }),
    putAside: (held) =>
      onOwnTurn(async (now) => {
        // Whatever could not be discarded cannot be put aside either, and the engine says why.
        const trial = held && (await tableEngine.move(recordOf(saved()), cardOf(held), null));
        if (trial && !trial.ok) return refuse(trial.refusal);
        await saveLayout(now, { groups: wholeHand(saved(), now), aside: held });
      }),
    regroup: (change) =>
      layOut((now) => ({
        groups: wholeHand(saved(), { ...now, groups: change(now.groups) }),
        aside: now.aside,
      })),
    arrange: (toDeclare = false) => layOut((now) => bestLayout(now, toDeclare)),
    reveal() {
      isCovered.value = false;
      return enqueue(async () => {
        const { view, seats } = latest.peek();
        if (!seats[view.turn]?.level) show(await look(view.turn));
      });
    },
    cover() {
      isCovered.value = isShared(latest.peek().seats);
    },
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
