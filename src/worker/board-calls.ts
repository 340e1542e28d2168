import { apply, judge as judgeTrace, refuse } from '../engine/board/game.ts';
import {
  canRedo,
  canUndo,
  undoIsFree,
  withMove,
  withRedo,
  withTight,
  withUndo,
} from '../engine/board/history.ts';
import { parseMove } from '../engine/board/notation.ts';
import { lastStateOf, replayRecord } from '../engine/board/record.ts';
import type { Dealer } from '../engine/board/state.ts';
import type {
  BoardAction,
  BoardPlay,
  BoardRecord,
  BoardTurn,
  Effect,
  Frame,
  Refusal,
  Square,
  TraceCheck,
} from '../engine/board/types.ts';
import { effectOf, reverseEffectOf, viewOf } from '../engine/board/view.ts';
import { NotationError } from '../engine/cards/notation.ts';
import type { Outcome } from '../engine/cards/types.ts';

// Rummy's dealer comes with the calls, so that its first move waits for one file.
export { dealRummy } from '../engine/board/deal.ts';

const NO_EFFECT: Effect = { kind: 'none' };

const lastMoveOf = ({ moves }: BoardRecord) => parseMove(moves.at(-1) ?? '');

/** The calls of `engine('board')`, for the games that `deal` can start. */
export function boardCalls(deal: Dealer) {
  const stateOf = (record: BoardRecord) => lastStateOf(record, deal);

  /** Throws if the moves do not replay. */
  const open = (play: BoardPlay): BoardTurn => turnOf(play, NO_EFFECT);

  function act(play: BoardPlay, action: BoardAction): Outcome<BoardTurn, Refusal> {
    switch (action.kind) {
      case 'move': {
        const outcome = apply(stateOf(play), parseMove(action.move));
        return outcome.ok ? advance(withMove(play, action.move, outcome.state.over !== null)) : outcome;
      }
      case 'undo':
        if (!canUndo(play)) return refuse('nothing-to-take-back');
        return accept(withUndo(play), reverseEffectOf(lastMoveOf(play), stateOf(play)));
      case 'redo':
        return canRedo(play) ? advance(withRedo(play)) : refuse('nothing-to-redo');
      case 'set-tight':
        if (play.moves.length > 0 || play.settled > 0) return refuse('already-begun');
        return accept(withTight(play, action.tight), NO_EFFECT);
    }
  }

  /** What a trace in progress is worth, and why it would not bank. */
  const judge = (record: BoardRecord, path: readonly Square[]): TraceCheck =>
    judgeTrace(stateOf(record), path);

  /** The start, then one frame a move. The record may come from anywhere: a link, a backup. */
  function replay(record: BoardRecord): Outcome<readonly Frame[], Refusal | 'bad-notation'> {
    try {
      const { states, refusal } = replayRecord(record, deal);
      if (refusal) return refuse(refusal);
      const frames = states.map((state, made) => {
        const move = record.moves[made - 1];
        return { view: viewOf(state), effect: move ? effectOf(parseMove(move), state) : NO_EFFECT };
      });
      return { ok: true, state: frames };
    } catch (error) {
      if (error instanceof NotationError) return { ok: false, refusal: 'bad-notation' };
      throw error;
    }
  }

  const advance = (play: BoardPlay) => accept(play, effectOf(lastMoveOf(play), stateOf(play)));

  const accept = (play: BoardPlay, effect: Effect): Outcome<BoardTurn, Refusal> => ({
    ok: true,
    state: turnOf(play, effect),
  });

  const turnOf = (play: BoardPlay, effect: Effect): BoardTurn => ({
    play,
    effect,
    view: viewOf(stateOf(play)),
    canUndo: canUndo(play),
    canRedo: canRedo(play),
    undoIsFree: undoIsFree(play),
  });

  return { open, act, judge, replay };
}
