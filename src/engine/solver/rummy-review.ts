import { type Game, shiftsLeft, UNSPENT_SHIFT_PAY } from '../board/game.ts';
import { GRID } from '../board/notation.ts';
import { slidesOf } from '../board/shift.ts';
import type { Board, Meld, Move, Square } from '../board/types.ts';
import { ARROWS } from './cells.ts';
import { rummyFinder } from './finder.ts';
import { checked, countShifts } from './line.ts';
import type { Search } from './search.ts';
import { movesOf, sketchOf, withBank, withShift } from './sketch.ts';
import type { RummyMoment } from './types.ts';

/** Anything less is not worth a player's attention. */
const LEAST_GAIN = 20;

/** By square, where the tile on it was dealt. Twins look alike, so that is what tells tiles apart. */
type Origins = readonly Square[];

interface Opportunity {
  readonly at: number;
  readonly moves: readonly Move[];
  readonly tiles: readonly Square[];
  readonly instead: number;
  readonly gain: number;
}

/**
 * Melds that lay within one shift and would have scored more than the game ever made of their tiles, greatest
 * gain first. Judging by the tiles' fate means that saving gold for something bigger is never called a mistake.
 */
export function* rummyMoments(games: readonly Game[], moves: readonly Move[]): Search<RummyMoment[]> {
  const origins: Origins[] = [GRID];
  const meldOfTile = new Map<Square, Meld>();
  for (const [at, move] of moves.entries()) {
    if (move.kind === 'bank') {
      for (const square of move.path) meldOfTile.set(origins[at]![square]!, games[at + 1]!.melds.at(-1)!);
    }
    origins.push(followed(origins[at]!, games[at]!.board, move));
  }
  const earnedBy = (tiles: readonly Square[]) =>
    [...new Set(tiles.map((tile) => meldOfTile.get(tile)))].reduce(
      (total, meld) => total + (meld?.score ?? 0),
      0,
    );

  const opportunities: Opportunity[] = [];
  for (const [at, game] of games.entries()) {
    const best = game.over ? null : bestOpportunity(game, at, origins[at]!, earnedBy);
    if (best) opportunities.push(best);
    yield at / games.length;
  }

  // One opportunity may stand for many moves. It is shown once, at the last chance to take it.
  const shown: Opportunity[] = [];
  for (const next of opportunities.sort((a, b) => b.gain - a.gain || b.at - a.at)) {
    if (!shown.some(({ tiles }) => tiles.some((tile) => next.tiles.includes(tile)))) shown.push(next);
  }
  return shown.map(({ at, moves: better, instead }) => {
    const { line, game } = checked(games[at]!, better);
    return { mode: 'rummy', at, line, shifts: countShifts(better), meld: game.melds.at(-1)!, instead };
  });
}

function bestOpportunity(
  game: Game,
  at: number,
  origins: Origins,
  earnedBy: (tiles: readonly Square[]) => number,
): Opportunity | null {
  const finder = rummyFinder(game);
  const start = sketchOf(game.board, finder);
  const oneShiftOn =
    shiftsLeft(game) > 0 ? ARROWS.flatMap((arrow) => withShift(start, arrow, finder) ?? []) : [];
  let best: Opportunity | null = null;
  let toBeat = LEAST_GAIN - 1;
  for (const sketch of [start, ...oneShiftOn]) {
    const originsNow = sketch.arrow ? followed(origins, game.board, sketch.arrow.shift) : origins;
    for (const meld of sketch.melds) {
      const pay = meld.score - (sketch.arrow ? UNSPENT_SHIFT_PAY : 0);
      if (pay <= toBeat) break;
      const tiles = meld.path.map((square) => originsNow[square]!);
      const instead = earnedBy(tiles);
      if (pay - instead <= toBeat) continue;
      toBeat = pay - instead;
      best = { at, moves: movesOf(withBank(sketch, meld).trail), tiles, instead, gain: toBeat };
    }
  }
  return best;
}

function followed(origins: Origins, board: Board, move: Move): Origins {
  const next = [...origins];
  if (move.kind === 'shift') for (const { from, to } of slidesOf(board, move)) next[to] = origins[from]!;
  return next;
}
