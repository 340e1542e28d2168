import * as v from 'valibot';
import { playOut } from '../engine/board/game.ts';
import { formatMove, parseMove } from '../engine/board/notation.ts';
import type { BoardState } from '../engine/board/state.ts';
import { formatBoard } from '../engine/board/text.ts';
import { makePuzzle } from '../engine/mini/make.ts';
import { parseMini } from '../engine/mini/rules.ts';
import { shortestClearing } from '../engine/mini/solve.ts';
import { checked } from './verb.ts';

const NoTightSchema = v.optional(v.literal(false, 'Mini has no Tight mode'));

/** A position written out, or the id of a puzzle in its place. */
const StartSchema = v.object({
  tight: NoTightSchema,
  id: v.optional(v.string()),
  board: v.optional(v.string()),
});

function startFrom({ id, board }: v.InferOutput<typeof StartSchema>): BoardState {
  if (id === undefined) {
    if (board === undefined) throw new Error('"board" is missing, and there is no "id" in its place');
    return parseMini(board);
  }
  if (board !== undefined) throw new Error('"id" stands in place of "board": give one or the other');
  return makePuzzle(id).start;
}

export const dealMiniPuzzle = checked(v.object({ tight: NoTightSchema, id: v.string() }), ({ id }) => {
  const { start, par } = makePuzzle(id);
  return { board: formatBoard(start.rules.shape, start.board), par };
});

export const playMini = checked(
  v.object({ ...StartSchema.entries, moves: v.array(v.string()) }),
  (request) => {
    const start = startFrom(request);
    const { states, refusal } = playOut(start, request.moves.map(parseMove));
    const { rules, board, shifts, over } = states.at(-1) ?? start;
    return {
      board: formatBoard(rules.shape, board),
      shifts,
      over: over !== null,
      cleared: over === 'won',
      refusedAt: refusal && states.length - 1,
      refusal,
    };
  },
);

/** `outcome` tells a board that cannot be cleared from one that the solver could not settle. */
export const solveMini = checked(StartSchema, (request) => {
  const solution = shortestClearing(startFrom(request));
  const outcome = solution.kind;
  if (solution.kind !== 'cleared') return { moves: ['end'], shifts: 0, proven: false, outcome };
  return { moves: solution.moves.map(formatMove), shifts: solution.shifts, proven: true, outcome };
});
