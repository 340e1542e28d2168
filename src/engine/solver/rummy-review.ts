import { GRID } from '../board/notation.ts';
import { type BoardState, meldsLeft, shiftsLeft } from '../board/state.ts';
import type { Meld, Move, Shift, Square } from '../board/types.ts';
import { arrowsFor } from './arrows.ts';
import { type FoundMeld, rummyFinder } from './finder.ts';
import { startNode, withShift } from './node.ts';
import { cameFrom, countShifts, replayed } from './replay.ts';
import type { Search } from './search.ts';
import type { RummyMoment } from './types.ts';

/** Anything less is not worth a player's attention. */
const LEAST_GAIN = 20;

/** A crowd of stand-ins makes thousands of melds, of which only the best matter. */
const MELDS_ON_SHOW = 200;
const MELDS_A_SHIFT = 5;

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
export function* rummyMoments(states: readonly BoardState[], moves: readonly Move[]): Search<RummyMoment[]> {
  const { origins, earnedBy } = followTiles(states, moves);
  const opportunities: Opportunity[] = [];
  for (const [at, state] of states.entries()) {
    for (const { shift, meld } of state.over ? [] : meldsWithinAShift(state)) {
      const squares = shift ? meld.path.map((square) => cameFrom(square, shift, state.board)) : meld.path;
      const tiles = squares.map((square) => origins[at]![square]!);
      const instead = earnedBy(tiles);
      const givenUp = instead > 0 ? instead : displacedScore(state, states.at(-1)!);
      const gain = meld.score - (shift ? state.rules.unspentShiftPay : 0) - givenUp;
      if (gain < LEAST_GAIN) continue;
      const bank: Move = { kind: 'bank', path: meld.path };
      opportunities.push({ at, moves: shift ? [shift, bank] : [bank], tiles, instead, gain });
    }
    yield at / states.length;
  }

  // One opportunity may stand for many moves. It is shown once, at the last chance to take it.
  const shown: Opportunity[] = [];
  for (const next of opportunities.sort((a, b) => b.gain - a.gain || b.at - a.at)) {
    if (!shown.some((other) => overlap(other, next))) shown.push(next);
  }
  return shown.map(({ at, moves: better, instead }) => {
    const { moveList: line, state } = replayed(states[at]!, better);
    return { mode: 'rummy', at, line, shifts: countShifts(better), meld: state.melds.at(-1)!, instead };
  });
}

/** In a game that banked all the melds allowed, one more could only have taken the place of the least to come. */
function displacedScore(state: BoardState, final: BoardState): number {
  if (meldsLeft(final) > 0) return 0;
  return Math.min(...final.melds.slice(state.melds.length).map(({ score }) => score));
}

const overlap = (one: Opportunity, other: Opportunity): boolean =>
  one.at === other.at || one.tiles.some((tile) => other.tiles.includes(tile));

/** Which tile lay where before each move, and what the melds that used any of some tiles scored together. */
function followTiles(states: readonly BoardState[], moves: readonly Move[]) {
  const origins: Origins[] = [GRID];
  const meldOfTile = new Map<Square, Meld>();
  for (const [at, move] of moves.entries()) {
    const before = origins[at]!;
    if (move.kind === 'bank') {
      for (const square of move.path) meldOfTile.set(before[square]!, states[at + 1]!.melds.at(-1)!);
    }
    origins.push(GRID.map((square) => before[cameFrom(square, move, states[at]!.board)]!));
  }
  function earnedBy(tiles: readonly Square[]): number {
    const melds = new Set(tiles.flatMap((tile) => meldOfTile.get(tile) ?? []));
    return [...melds].reduce((total, { score }) => total + score, 0);
  }
  return { origins, earnedBy };
}

/** The best melds on show, and the best that each shift would make. */
function meldsWithinAShift(state: BoardState): { shift?: Shift; meld: FoundMeld }[] {
  const finder = rummyFinder(state);
  const start = startNode(state.board, finder);
  const shifted = (shiftsLeft(state) > 0 ? arrowsFor(state.rules) : []).flatMap((arrow) =>
    (withShift(start, arrow, finder)?.melds ?? [])
      .filter(({ lines }) => lines & arrow.lineBit)
      .slice(0, MELDS_A_SHIFT)
      .map((meld) => ({ shift: arrow.shift, meld })),
  );
  return [...start.melds.slice(0, MELDS_ON_SHOW).map((meld) => ({ meld })), ...shifted];
}
