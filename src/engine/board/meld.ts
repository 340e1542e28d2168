import { DECK, rankNumber, SUITS } from '../cards/notation.ts';
import { isStandIn } from './notation.ts';
import type { Board, Meld, Square, Tile, Working } from './types.ts';

export const SHORTEST_MELD = 3;
export const LONGEST_RUN = 13;
export const HIGH_ACE = 14;
export const STAND_IN_WORTH = 7;

/** How many real cards of one suit make a run a flush. */
export const FLUSH_CARDS = 3;

/** A way to read a trace: the rank of its first square, and what each step adds. A set's step is 0. */
export interface TraceReading {
  readonly first: number;
  readonly step: -1 | 0 | 1;
}

const RANK_NUMBERS = new Map<Tile, number>(DECK.map((card) => [card, rankNumber(card)]));

/** From 1 for the ace to 13 for the king; 0 for a stand-in. */
export const tileRank = (tile: Tile): number => RANK_NUMBERS.get(tile) ?? 0;

const GOLD_FACTORS: Partial<Record<Tile, number>> = { x2: 2, x3: 3 };

export const goldOf = (tile: Tile): number => GOLD_FACTORS[tile] ?? 1;

/** A meld's gold factor once one more tile's is taken in. */
export const withGold = (factor: number, more: number, goldStacks: boolean): number =>
  goldStacks ? factor * more : Math.max(factor, more);

function lengthFactor(size: number): Working['length'] {
  if (size >= 6) return 3;
  if (size === 5) return 2;
  return size === 4 ? 1.5 : 1;
}

const flushFactor = (isFlush: boolean): Working['flush'] => (isFlush ? 2 : 1);

/** The one formula. The solver and the lost-key bound count its terms in ways of their own, and then call it. */
export const meldScore = (sum: number, size: number, isFlush: boolean, gold: number): number =>
  Math.round(sum * lengthFactor(size) * flushFactor(isFlush) * gold);

export const countStandIns = (tiles: readonly Tile[]): number => tiles.filter(isStandIn).length;

/** From a card a trace may be a set, a run up or a run down. The ace is low only going up. */
const TRACE_READINGS = new Map<Tile, readonly TraceReading[]>(
  DECK.map((card) => {
    const rank = rankNumber(card);
    const high = rank === 1 ? HIGH_ACE : rank;
    return [
      card,
      [
        { first: high, step: 0 },
        { first: rank, step: 1 },
        { first: high, step: -1 },
      ],
    ];
  }),
);

/** None from a stand-in. */
export const readingsFrom = (tile: Tile): readonly TraceReading[] => TRACE_READINGS.get(tile) ?? [];

/** Whether a tile of this `tileRank` can lie at this index of a trace that is read this way. */
export function fits(rank: number, index: number, { first, step }: TraceReading): boolean {
  const wanted = first + step * index;
  if (wanted < 1 || wanted > HIGH_ACE || (step !== 0 && index >= LONGEST_RUN)) return false;
  return rank === 0 || rank === (wanted === HIGH_ACE ? 1 : wanted);
}

export const endsOnStandIn = (tiles: readonly Tile[]): boolean =>
  isStandIn(tiles[0]!) || isStandIn(tiles.at(-1)!);

/** What these tiles score in this order, or `null` if they are no meld. */
export function workingOf(tiles: readonly Tile[], goldStacks = true): Working | null {
  if (tiles.length < SHORTEST_MELD || endsOnStandIn(tiles)) return null;
  const reading = readingOf(tiles);
  return reading ? workingAs(tiles, reading, goldStacks) : null;
}

/** A meld's working as it stands after each of its tiles. Gold that does not count is just a stand-in. */
export function countOf({ tiles, uncountedGold }: Meld): Working[] {
  const counted = tiles.map((tile, place) => (uncountedGold.includes(place) ? '**' : tile));
  const reading = readingOf(tiles)!;
  return counted.map((_, place) => workingAs(counted.slice(0, place + 1), reading, true));
}

const readingOf = (tiles: readonly Tile[]): TraceReading | undefined =>
  readingsFrom(tiles[0]!).find((way) => tiles.every((tile, index) => fits(tileRank(tile), index, way)));

function workingAs(tiles: readonly Tile[], reading: TraceReading, goldStacks: boolean): Working {
  const kind = reading.step === 0 ? 'set' : 'run';
  const sum = tiles.reduce(
    (total, tile, index) => total + (isStandIn(tile) ? STAND_IN_WORTH : reading.first + reading.step * index),
    0,
  );
  const isFlush = kind === 'run' && sharesSuit(tiles);
  const gold = tiles.reduce((factor, tile) => withGold(factor, goldOf(tile), goldStacks), 1);
  const score = meldScore(sum, tiles.length, isFlush, gold);
  return { kind, sum, length: lengthFactor(tiles.length), flush: flushFactor(isFlush), gold, score };
}

/** The meld that the tiles along a path of real squares make, if any. */
export function meldAt(board: Board, path: readonly Square[], goldStacks = true): Meld | null {
  const tiles = path.map((square) => board.tiles[square]!);
  const working = workingOf(tiles, goldStacks);
  if (!working) return null;
  const uncountedGold = goldStacks ? [] : goldBesides(working.gold, tiles);
  return { ...working, path: [...path], tiles, uncountedGold };
}

/** The places of all the gold tiles but the first that has this factor. */
function goldBesides(counted: number, tiles: readonly Tile[]): number[] {
  const factors = tiles.map(goldOf);
  return factors.flatMap((factor, place) => (factor > 1 && place !== factors.indexOf(counted) ? place : []));
}

const sharesSuit = (tiles: readonly Tile[]): boolean =>
  SUITS.some((suit) => tiles.filter((tile) => tile.endsWith(suit)).length >= FLUSH_CARDS);
