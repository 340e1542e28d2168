import * as v from 'valibot';
import { dealGame } from '../engine/board/deal.ts';
import { playOut, scoreOf } from '../engine/board/game.ts';
import { workingOf } from '../engine/board/meld.ts';
import { parseMove, rulesNameOf } from '../engine/board/notation.ts';
import { BOARD_RULES } from '../engine/board/rules.ts';
import { type BoardState, startGame } from '../engine/board/state.ts';
import { formatBoard, formatPassage, parseBoard, parseMaze, parseTiles } from '../engine/board/text.ts';
import { checked, type Verb } from './verb.ts';

const TextsSchema = v.array(v.string());

/** A position written out, or the id of a deal in its place. */
export const StartSchema = v.object({
  mode: v.picklist(['rummy', 'maze']),
  tight: v.optional(v.boolean(), false),
  id: v.optional(v.string()),
  board: v.optional(v.string()),
  passages: v.optional(TextsSchema),
  gates: v.optional(TextsSchema),
});

export function startFrom({
  mode,
  tight,
  id,
  board,
  passages,
  gates,
}: v.InferOutput<typeof StartSchema>): BoardState {
  if (id !== undefined) {
    if ((board ?? passages ?? gates) === undefined) return dealGame({ mode, id, tight });
    throw new Error('"id" stands in place of "board", "passages" and "gates": give one or the other');
  }
  if (board === undefined) throw new Error('"board" is missing, and there is no "id" in its place');
  const rules = BOARD_RULES[rulesNameOf({ mode, tight })];
  if (mode !== 'maze') return startGame(rules, parseBoard(rules.shape, board));
  if (!passages || !gates) throw new Error(`"${passages ? 'gates' : 'passages'}" is missing`);
  return startGame(rules, parseBoard(rules.shape, board), parseMaze(passages, gates));
}

/** Gold squares multiply, so a few dozen of them take a score past what a number holds exactly. No deal comes near. */
export function exactScore(score: number): number {
  if (Number.isSafeInteger(score)) return score;
  throw new Error(`too much gold: a score can be at most ${Number.MAX_SAFE_INTEGER}`);
}

export const deal: Verb = {
  summary: 'the board, passages and gates that an id gives',
  answer: checked(v.object({ id: v.string() }), ({ id }) => {
    const { rules, board, maze } = dealGame({ mode: 'maze', id, tight: false });
    return {
      board: formatBoard(rules.shape, board),
      passages: maze?.passages.map(formatPassage),
      gates: maze?.gates.map(formatPassage),
    };
  }),
};

export const meld: Verb = {
  summary: 'whether tiles make a run or a set, and what it scores',
  answer: checked(v.object({ tiles: v.string() }), ({ tiles }) => {
    const working = workingOf(parseTiles(tiles));
    return working ? { ...working, score: exactScore(working.score) } : { kind: null };
  }),
};

export const playBoard = checked(v.object({ ...StartSchema.entries, moves: TextsSchema }), (request) => {
  const start = startFrom(request);
  const { states, refusal } = playOut(start, request.moves.map(parseMove));
  const state = states.at(-1) ?? start;
  return {
    board: formatBoard(state.rules.shape, state.board),
    score: exactScore(scoreOf(state)),
    shifts: state.shifts,
    over: state.over !== null,
    ...(state.maze && { opened: state.melds.length }),
    refusedAt: refusal && states.length - 1,
    refusal,
  };
});
