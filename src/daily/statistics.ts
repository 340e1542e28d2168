import type { Line } from './ledger.ts';
import { type Game, MEDALS, type Medal } from './types.ts';

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly best: number;
  readonly typical: number;
  readonly medals: readonly { readonly medal: Medal; readonly count: number }[];
}

function median(scores: readonly number[]): number {
  const sorted = Float64Array.from(scores).sort();
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** The median stands for a typical score, because one huge Rummy meld would swamp a mean. */
export function statisticsOf(game: Game, lines: readonly Line[]): Statistics {
  const scores = lines.map((line) => line.score);
  return {
    played: lines.length,
    won: lines.filter((line) => line.won).length,
    // The table's points are penalties.
    best: game === 'table' ? Math.min(...scores) : Math.max(...scores),
    typical: Math.round(median(scores)),
    medals: MEDALS.map((medal) => ({ medal, count: lines.filter((line) => line.medal === medal).length })),
  };
}

/** The days of the highest-scoring melds, the best first. */
export const bestMeldDays = (lines: readonly Line[], count: number): number[] =>
  lines
    .filter((line) => line.meld > 0)
    .sort((a, b) => b.meld - a.meld)
    .slice(0, count)
    .map((line) => line.day);
