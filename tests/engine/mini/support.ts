import fc from 'fast-check';
import { playOut } from '../../../src/engine/board/game.ts';
import { lock } from '../../../src/engine/board/grid.ts';
import { type BoardState, startGame } from '../../../src/engine/board/state.ts';
import type { Move } from '../../../src/engine/board/types.ts';
import { chanceFrom, shuffled } from '../../../src/engine/cards/chance.ts';
import { layMelds, pick } from '../../../src/engine/mini/layout.ts';
import { miniRules, miniShape } from '../../../src/engine/mini/rules.ts';
import { scramble } from '../../../src/engine/mini/scramble.ts';

export const EXAMPLE = '6D AC 2H / 7H 9S 3D / 5H 8S 4S';

/** The shifts of a line that clears the board through the rules, or `null` if it does not. */
export function shiftsToClear(start: BoardState, moves: readonly Move[]) {
  const { states, refusal } = playOut(start, moves);
  const { over, shifts } = states.at(-1)!;
  return refusal === null && over === 'won' ? shifts : null;
}

/** Melds that are up to two shifts out of place, with up to two ★, and now and then one locked. */
export const anyScrambled = fc.nat().map((seed) => {
  const chance = chanceFrom(`${seed}`);
  const shape = pick([miniShape(3, 3), miniShape(4, 3), miniShape(3, 4)], chance);
  for (;;) {
    const layout = layMelds(shape, chance(3), chance);
    const puzzle = scramble(shape, layout, { par: 1 + chance(2), banksEarly: chance(3) > 0 }, chance);
    if (!puzzle) continue;
    const [first] = puzzle.line;
    const { start } = puzzle;
    return first?.kind === 'bank' && chance(2) ? { ...start, board: lock(start.board, first.path) } : start;
  }
});

/** Three to seven loose tiles of a few near ranks among locks: few enough to try every position. */
export const anyEndgame = fc.nat().map((seed) => {
  const chance = chanceFrom(`${seed}`);
  const shape = miniShape(3 + chance(2), 3);
  const pool = pick(
    [
      ['QS', 'KS', 'AS', 'AH', '2S', '3S', '**'],
      ['5S', '5H', '6S', '7S', '**'],
      ['9S', '9H', '9D', 'JS', '**'],
    ] as const,
    chance,
  );
  const loose = shuffled(shape.squares, chance).slice(0, 3 + chance(5));
  const tiles = shape.neighbours.map((_, square) =>
    shape.squares.includes(square) ? pick(pool, chance) : null,
  );
  const locked = tiles.map((tile, square) => tile !== null && !loose.includes(square));
  return startGame(miniRules(shape), { tiles, locked });
});
