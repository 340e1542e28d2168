import { GAMES } from '../games/registry.ts';
import type { GameName } from '../games/types.ts';
import type { BriefResult } from './result-index.ts';

export interface Statistics {
  readonly won: number;
  readonly best: number;
  readonly typical: number;
}

/** Stands for a typical score, because one huge Rummy meld would swamp a mean. */
export function roundedMedian(scores: readonly number[]): number {
  const sorted = Float64Array.from(scores).sort();
  const middle = (sorted.length - 1) / 2;
  return Math.round(((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2);
}

export function statisticsOf(game: GameName, results: readonly BriefResult[]): Statistics {
  const scores = results.map((result) => result.score);
  return {
    won: results.filter((result) => result.won).length,
    best: GAMES[game].betterScore === 'lower' ? Math.min(...scores) : Math.max(...scores),
    typical: roundedMedian(scores),
  };
}

/** Of the results that have one, less the first drops: a right one is 100% for a single move. */
export function typicalAccuracy(results: readonly BriefResult[]): number | undefined {
  const withoutFirstDrops = results.filter(({ counts, late }) => counts || late);
  const accuracies = withoutFirstDrops.flatMap(({ accuracy }) => accuracy ?? []);
  return accuracies.length > 0 ? roundedMedian(accuracies) : undefined;
}

/** The days of the highest-scoring melds, the best first. */
export const bestMeldDays = (results: readonly BriefResult[], count: number): number[] =>
  results
    .filter((result) => result.meld > 0)
    .sort((a, b) => b.meld - a.meld)
    .slice(0, count)
    .map((result) => result.day);
