import { batch, computed, signal } from '@preact/signals';
import { writeTableMove } from '../../../engine/table/notation.ts';
import type { Level, Rules, TableEvent, TableView } from '../../../engine/table/types.ts';
import { recordOf, soloSeat, type TablePlay } from '../../../games/table-play.ts';
import { repairTablePlay } from '../../../games/table-schema.ts';
import { tableSummary } from '../../../games/table-summary.ts';
import { countHint } from '../../../store/hints.ts';
import type { OpenSave } from '../../../store/saves.ts';
import { settings } from '../../../store/settings.ts';
import { createSaveKeeper } from '../../games/save-keeper.ts';
import { createActions } from './actions.ts';
import { isShared, withoutHand } from './cover.ts';
import { layoutOf, withLayout } from './layout.ts';
import type { Asked, MatchSession, Narrator } from './match.ts';
import { pauseFor } from './pace.ts';
import {
  type ActionRefusal,
  coachEngine,
  dueOf,
  isOver,
  momentOf,
  positionOf,
  type TablePosition,
  tableEngine,
} from './position.ts';
import { mayRejoin } from './standing.ts';

/** A match that is dealt and played on this device alone. */
export interface LocalSession extends MatchSession {
  readonly save: OpenSave<TablePlay>;
  /** Deals the same id under these rules, unless a move has been made. */
  redealUnder(rules: Rules): Promise<void>;
  /** Catches up with what another tab has played. */
  refresh(): Promise<void>;
  close(): void;
}

const positionIn = (play: TablePlay, view: TableView): Promise<TablePosition> =>
  positionOf(view, play.seats, layoutOf(play, view.seat));

/** Runs a match: takes the people's actions in order, and plays for the bots. */
export async function startSession(save: OpenSave<TablePlay>, narrate: Narrator): Promise<LocalSession> {
  const saved = (): TablePlay => repairTablePlay(save.current.play);
  const solo = (): number | null => soloSeat(saved().seats);

  async function look(seat: number | null): Promise<TablePosition> {
    return positionIn(saved(), await tableEngine.view(recordOf(saved()), seat));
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
    const next = await positionIn(play, view);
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

  async function advise(): Promise<Asked | undefined> {
    let asked: Asked | undefined;
    await enqueue(async () => {
      const { view } = position.peek();
      if (!dueOf(view)) return;
      const advice = await coachEngine.advise(view);
      const counted = countHint(save.current, view.rules);
      if (!counted || (await keeper.store(counted))) asked = { advice, moment: momentOf(view) };
    });
    return asked;
  }

  // The hand under a cover is still the one being laid out, so these read `latest`.
  const actions = createActions({
    position,
    enqueue,
    refuse,
    keptGroups: () => layoutOf(saved(), latest.peek().view.seat).groups,
    keepLayout(layout) {
      const { view } = latest.peek();
      return commit(withLayout(saved(), view.seat, layout), view);
    },
    play(move, groupsAfter) {
      const { seat } = latest.peek().view;
      // On a shared device the hand is covered again as the turn ends.
      const isDraw = move.kind === 'closed' || move.kind === 'open';
      return make(writeTableMove(move), isDraw ? seat : solo(), (view) =>
        withLayout(saved(), seat, { groups: groupsAfter(view), aside: null }),
      );
    },
  });

  show(latest.peek());
  return {
    ...actions,
    save,
    position,
    refused,
    hasCaughtUp,
    coaching: {
      advise,
      get adviceTaken() {
        return save.current.hints;
      },
    },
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
    finishedDeal: (deal) => tableEngine.finishedDeal(recordOf(saved()), deal),
    rejoin: (seat) =>
      enqueue(async () => {
        const { view, seats } = position.peek();
        if (mayRejoin(view, seats).includes(seat))
          await make(writeTableMove({ kind: 'rejoin', seat }), solo());
      }),
    nextDeal: () =>
      enqueue(async () => {
        if (!isOver(position.peek().view)) return;
        await make(writeTableMove({ kind: 'next' }), solo(), () => ({ ...saved(), groups: [] }));
      }),
    redealUnder: (rules) =>
      enqueue(async () => {
        if (saved().moves.length > 0 || saved().rules === rules) return;
        const play = { ...saved(), rules, groups: [] };
        await commit(play, await tableEngine.view(recordOf(play), solo()), [{ kind: 'dealt' }]);
      }),
    refresh: keeper.refresh,
    close() {
      isClosed = true;
      clearTimeout(botTimer);
    },
  };
}
