import type { Tile, Working } from '../../../engine/board/types.ts';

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
  gold: { tiles: ['9D', 'x2', 'x3', 'QC'], working: { ...PLAIN, sum: 35, length: 1.5, gold: 6, score: 315 } },
} as const satisfies Record<string, Example>;
