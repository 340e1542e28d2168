import * as v from 'valibot';
import { playOut, scoreOf } from '../engine/board/game.ts';
import { workingOf } from '../engine/board/meld.ts';
import { parseMove } from '../engine/board/notation.ts';
import { RUMMY, TIGHT } from '../engine/board/rules.ts';
import { type BoardRules, type BoardState, startGame } from '../engine/board/state.ts';
import { formatBoard, formatPassage, parseBoard, parseMaze, parseTiles } from '../engine/board/text.ts';
import { MAZE } from '../engine/maze/rules.ts';
import { dealGame } from '../engine/modes/deal.ts';
import { TWISTS, twistOf } from '../engine/twist/notation.ts';
import { TWIST_RULES } from '../engine/twist/rules.ts';
import { checked, type Verb } from './verb.ts';

const TextsSchema = v.array(v.string());

/** The games of the 10 × 12 board. Mini's requests are in `mini.ts`. */
export const FULL_BOARD_MODES = ['rummy', 'maze', 'twist'] as const;

/** A position written out, or the id of a deal in its place. */
export const StartSchema = v.object({
  mode: v.picklist(FULL_BOARD_MODES),
  twist: v.optional(v.picklist(TWISTS)),
  tight: v.optional(v.boolean(), false),
  id: v.optional(v.string()),
  board: v.optional(v.string()),
  passages: v.optional(TextsSchema),
  gates: v.optional(TextsSchema),
});

type StartRequest = v.InferOutput<typeof StartSchema>;

export function startFrom(request: StartRequest): BoardState {
  const { mode, twist, tight, id, board, passages, gates } = request;
  if (mode === 'twist' && tight) throw new Error('"tight" is for Rummy: Twist has no Tight');
  if (mode !== 'twist' && twist) throw new Error(`"twist" is for the mode "twist", not "${mode}"`);
  if (id !== undefined) {
    if (twist) throw new Error('"id" stands in place of "twist" and "board": give one or the other');
    if ((board ?? passages ?? gates) === undefined) return dealGame({ mode, id, tight });
    throw new Error('"id" stands in place of "board", "passages" and "gates": give one or the other');
  }
  if (board === undefined) throw new Error('"board" is missing, and there is no "id" in its place');
  const rules = rulesFor(request);
  if (mode !== 'maze') return startGame(rules, parseBoard(rules.shape, board));
  if (!passages || !gates) throw new Error(`"${passages ? 'gates' : 'passages'}" is missing`);
  return startGame(rules, parseBoard(rules.shape, board), parseMaze(passages, gates));
}

function rulesFor({ mode, tight, twist }: StartRequest): BoardRules {
  if (mode === 'rummy') return tight ? TIGHT : RUMMY;
  if (mode === 'maze') return MAZE;
  if (!twist) throw new Error('"twist" is missing, and there is no "id" in its place');
  return TWIST_RULES[twist];
}

/** Gold squares multiply, so a few dozen of them take a score past what a number holds exactly. No deal comes near. */
export function exactScore(score: number): number {
  if (Number.isSafeInteger(score)) return score;
  throw new Error(`too much gold: a score can be at most ${Number.MAX_SAFE_INTEGER}`);
}

const DealSchema = v.object({
  id: v.string(),
  mode: v.optional(StartSchema.entries.mode),
  tight: StartSchema.entries.tight,
});

export const dealFullBoard = checked(DealSchema, ({ id, mode, tight }) => {
  if (mode === 'twist') {
    const { rules, board } = startFrom({ mode, id, tight });
    return { board: formatBoard(rules.shape, board), twist: twistOf(id) };
  }
  const { rules, board, maze } = dealGame({ mode: 'maze', id, tight: false });
  return {
    board: formatBoard(rules.shape, board),
    passages: maze?.passages.map(formatPassage),
    gates: maze?.gates.map(formatPassage),
  };
});

export const meld: Verb = {
  summary: 'whether tiles make a run or a set, and what it scores',
  answer: checked(v.object({ tiles: v.string() }), ({ tiles }) => {
    const working = workingOf(parseTiles(tiles));
    return working ? { ...working, score: exactScore(working.score) } : { kind: null };
  }),
};

export const playFullBoard = checked(v.object({ ...StartSchema.entries, moves: TextsSchema }), (request) => {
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
