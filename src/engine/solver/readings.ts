import { HIGH_ACE, tileRank } from '../board/meld.ts';
import { isStandIn } from '../board/notation.ts';
import { byCode } from './tile-codes.ts';

// One integer holds all that a square could be read as: bits 1 to 14 are its ranks in a rising run, and the
// bits above are its ranks in a set. A step along a trace is then one shift and one AND, for every reading.

const SET_OFFSET = 15;
export const RUN_BITS = (1 << SET_OFFSET) - 2;
export const SET_BITS = RUN_BITS << SET_OFFSET;

export const READINGS = byCode((tile) => {
  if (isStandIn(tile)) return RUN_BITS | SET_BITS;
  const rank = tileRank(tile);
  const high = rank === 1 ? HIGH_ACE : rank;
  return (1 << rank) | (1 << high) | (1 << (high + SET_OFFSET));
});

/** What the next square would have to be. */
export const stepOn = (readings: number): number =>
  (((readings & RUN_BITS) << 1) & RUN_BITS) | (readings & SET_BITS);

/** What the square before would have to be. */
export const stepBack = (readings: number): number => ((readings & RUN_BITS) >> 1) | (readings & SET_BITS);

/** The rank of a card that has only one reading left. */
export const rankRead = (readings: number): number => (31 - Math.clz32(readings)) % SET_OFFSET;
