import type { ChartScale } from './entry.ts';

/** However little was scored, a chart reaches this high. */
const LOWEST_TOP = 100;

const LOGARITHMIC_FOOT = 10;
const DECADES = [100, 1000, 10_000, 100_000];
const MOST_GRID_LINES = 3;

/** For a game in which one meld can be worth a thousand others. Each tenfold rise has a line. */
export function logarithmicScale(scores: readonly number[]): ChartScale {
  const top = Math.max(LOWEST_TOP, ...scores);
  const decadesUpTo = (score: number): number => Math.log10(Math.max(1, score / LOGARITHMIC_FOOT));
  return {
    gridScores: DECADES.filter((score) => score <= top).slice(-MOST_GRID_LINES),
    height: (score) => decadesUpTo(score) / decadesUpTo(top),
  };
}

export function linearScale(scores: readonly number[]): ChartScale {
  const foot = Math.min(...scores);
  const top = Math.max(LOWEST_TOP, ...scores);
  if (foot === top) return { gridScores: [foot], height: () => 0 };
  return { gridScores: [foot, top], height: (score) => (score - foot) / (top - foot) };
}
