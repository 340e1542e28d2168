import type { BriefResult } from '../../daily/result-index.ts';
import { statisticsOf } from '../../daily/statistics.ts';
import type { GameName } from '../../games/types.ts';
import { shareWords } from '../locales/en/share.ts';
import { statsWords } from '../locales/en/stats.ts';
import type { Figure, GameUi } from './entry.ts';

interface PointsOptions {
  /** Whether the game is won or lost, so that wins are worth counting. */
  readonly countsWins: boolean;
}

/** The part of an entry that all games share whose score is in points. */
export const scoredInPoints = (
  game: GameName,
  { countsWins }: PointsOptions,
): Pick<GameUi, 'challengeText' | 'figures' | 'charted' | 'chartText'> => ({
  challengeText({ score }, comparison) {
    const { compared, toBeat } = shareWords.value;
    return comparison ? compared[comparison](score) : toBeat(score);
  },
  figures(results: readonly BriefResult[]) {
    const words = statsWords.value;
    const { won, best, typical } = statisticsOf(game, results);
    const figures: Figure[] = [
      [words.best, best],
      [words.typical, typical],
    ];
    return countsWins ? [...figures, [words.won, won]] : figures;
  },
  charted: ({ score }) => score,
  chartText: () => ({ title: statsWords.value.scores, describe: statsWords.value.chart }),
});
