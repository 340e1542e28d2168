import { roundedMedian } from '../../daily/statistics.ts';
import { homeWords } from '../locales/en/home.ts';
import { shareWords } from '../locales/en/share.ts';
import { statsWords } from '../locales/en/stats.ts';
import type { Comparison, Figure, GameUi } from './entry.ts';

/** “At par”, or “2 over par”. */
export function againstPar(overPar: number): string {
  const words = homeWords.value;
  return overPar === 0 ? words.atPar : words.overPar(overPar);
}

/** A friend's shifts as the mark to beat, or how the player did against them. */
export function challengeInShifts({ shifts }: { readonly shifts: number }, comparison?: Comparison): string {
  const { byShifts, compared } = shareWords.value;
  if (!comparison) return byShifts.toBeat(shifts);
  if (comparison === 'friendStopped' || comparison === 'otherRules') return compared[comparison](shifts);
  return byShifts[comparison === 'youStopped' ? 'behind' : comparison](shifts);
}

interface ParOptions {
  /** In shifts over par. A multiple of four, so that every rule of the chart has a whole number. */
  readonly bottomOfChart: number;
}

/** The part of an entry that all games share whose measure is the distance from par. */
export const measuredAgainstPar = ({
  bottomOfChart,
}: ParOptions): Pick<GameUi, 'briefText' | 'figures' | 'charted' | 'scale' | 'chartText'> => ({
  briefText({ won, overPar }) {
    if (overPar !== undefined) return againstPar(overPar);
    return won ? homeWords.value.won : homeWords.value.gaveUp;
  },
  figures(results) {
    const words = statsWords.value;
    const distances = results.flatMap(({ overPar }) => overPar ?? []);
    const typical: Figure[] = distances.length > 0 ? [[words.typicalOverPar, roundedMedian(distances)]] : [];
    return [
      ...typical,
      [homeWords.value.atPar, distances.filter((distance) => distance === 0).length],
      [words.cleared, results.filter(({ won }) => won).length],
    ];
  },
  charted: ({ overPar }) => overPar,
  // Upside down, so that up is better in every chart.
  scale: {
    ticks: [0, 1, 2, 3, 4].map((quarters) => (quarters * bottomOfChart) / 4),
    depth: (overPar) => Math.min(overPar / bottomOfChart, 1),
  },
  chartText() {
    const { overPar, overParChart, clearedOnly } = statsWords.value;
    return { title: overPar, describe: overParChart, note: clearedOnly };
  },
});
