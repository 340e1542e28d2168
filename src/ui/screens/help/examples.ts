import type { Tile, Working } from '../../../engine/board/types.ts';
import type { TwistName } from '../../../engine/twist/types.ts';

export interface Example {
  readonly tiles: readonly Tile[];
  readonly working: Working;
}

const PLAIN = { kind: 'run', length: 1, flush: 1, gold: 1 } as const;

/** Pages hold no rules, so these are written out. A test holds them to the engine. */
export const SCORING_EXAMPLES = {
  sum: { tiles: ['8H', '**', 'TS'], working: { ...PLAIN, sum: 25, score: 25 } },
  length: {
    tiles: ['6C', '6H', '6S', '6D'],
    working: { ...PLAIN, kind: 'set', sum: 24, length: 1.5, score: 36 },
  },
  flush: {
    tiles: ['4H', '5H', '6S', '7H'],
    working: { ...PLAIN, sum: 22, length: 1.5, flush: 2, score: 66 },
  },
} as const satisfies Record<string, Example>;

const TWO_GOLDS = ['9D', 'x2', 'x3', 'QC'] as const;

/** One meld, as Rummy scores it and as Twist does. */
export const GOLD_EXAMPLES = {
  stacked: { tiles: TWO_GOLDS, working: { ...PLAIN, sum: 35, length: 1.5, gold: 6, score: 315 } },
  highestOnly: { tiles: TWO_GOLDS, working: { ...PLAIN, sum: 35, length: 1.5, gold: 3, score: 158 } },
} as const satisfies Record<string, Example>;

export const TWIST_SHIFTS: Readonly<Record<TwistName, number>> = {
  six: 6,
  sets: 12,
  rocks: 15,
  three: 10,
  rows: 15,
  flush: 12,
  thrift: 20,
};
