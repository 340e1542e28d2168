import { countStandIns } from './meld.ts';
import type { Meld } from './types.ts';

/** All that a gate asks about a meld. */
export interface MeldSummary extends Pick<Meld, 'kind' | 'score'> {
  readonly size: number;
  readonly standIns: number;
}

const RICH_KEY_SCORE = 60;

/** What opens each gate, in the order met. */
export const KEYS: readonly ((summary: MeldSummary) => boolean)[] = [
  () => true,
  ({ kind }) => kind === 'set',
  ({ kind, size }) => kind === 'run' && size >= 4,
  ({ standIns }) => standIns > 0,
  ({ kind, size }) => kind === 'set' && size >= 4,
  ({ score }) => score >= RICH_KEY_SCORE,
];

export const GATES = KEYS.length;

/** Whether the meld opens this gate, counted from 0. */
export const isKey = ({ kind, score, tiles }: Meld, gate: number): boolean =>
  KEYS[gate]!({ kind, score, size: tiles.length, standIns: countStandIns(tiles) });
