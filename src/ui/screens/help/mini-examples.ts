import type { Tile } from '../../../engine/board/types.ts';

// Pages hold no rules, so these are written out. A test holds them to the engine.

export type SmallBoard = readonly (readonly Tile[])[];

/** A puzzle with a par of 1, before and after its shift. */
export const PUZZLE = {
  before: [
    ['6D', 'AC', '2H'],
    ['7H', '9S', '3D'],
    ['5H', '8S', '4S'],
  ],
  after: [
    ['5H', 'AC', '2H'],
    ['6D', '9S', '3D'],
    ['7H', '8S', '4S'],
  ],
  /** The first of the two melds that then clear it. */
  meld: ['5H', '6D', '7H', '8S', '9S'],
} as const satisfies { before: SmallBoard; after: SmallBoard; meld: readonly Tile[] };

export const OVER_PAR = { gold: 1, silver: 3 };
