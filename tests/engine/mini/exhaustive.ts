import { findMelds } from '../../../src/engine/board/find.ts';
import { apply } from '../../../src/engine/board/game.ts';
import { shiftsOf } from '../../../src/engine/board/shift.ts';
import type { BoardState } from '../../../src/engine/board/state.ts';
import type { Move } from '../../../src/engine/board/types.ts';

const banksOf = ({ board, rules }: BoardState): Move[] =>
  findMelds(board, rules.shape.neighbours).map(({ path }) => ({ kind: 'bank', path }));

const keyOf = ({ board, rules }: BoardState) =>
  rules.shape.squares.map((square) => (board.locked[square] ? '!' : board.tiles[square]![0])).join('');

/** Par by trying every bank and every shift through `apply`, or `null` if it is more than `mostShifts`. */
export function plainPar(start: BoardState, mostShifts: number, earlyBanks = true): number | null {
  const seen = new Set([keyOf(start)]);
  const newAfter = (state: BoardState, moves: Move[]) =>
    moves.flatMap((move) => {
      const outcome = apply(state, move);
      if (!outcome.ok) return [];
      const key = keyOf(outcome.state);
      if (seen.has(key)) return [];
      seen.add(key);
      return [outcome.state];
    });

  const arrows = shiftsOf(start.rules.shape);
  let level = [start];
  for (let shifts = 0; level.length > 0; shifts++) {
    const withBanks = [...level];
    for (const state of withBanks) {
      if (state.over === 'won') return shifts;
      withBanks.push(...newAfter(state, banksOf(state)));
    }
    if (shifts === mostShifts) break;
    level = (earlyBanks ? withBanks : level).flatMap((state) => newAfter(state, arrows));
  }
  return null;
}
