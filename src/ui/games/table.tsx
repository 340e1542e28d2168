import type { BriefResult } from '../../daily/result-index.ts';
import { statisticsOf, typicalAccuracy } from '../../daily/statistics.ts';
import { dailyRecordOf, recordOf, type TablePlay } from '../../games/table-play.ts';
import { tableSummary } from '../../games/table-summary.ts';
import type { TableSummary } from '../../games/types.ts';
import { engine } from '../../worker/client.ts';
import { inlineCards } from '../kit/cards/cards.tsx';
import { FANNED_CARDS } from '../kit/icons/pages.ts';
import { homeWords } from '../locales/en/home.ts';
import { shareWords } from '../locales/en/share.ts';
import { statsWords } from '../locales/en/stats.ts';
import { listed } from '../locales/listed.ts';
import { percent } from '../locales/percent.ts';
import type { Figure, GameUi } from './entry.ts';
import { scoredInPoints } from './points.ts';

const inPoints = scoredInPoints('table', { countsWins: true });

/** A Club loss costs about twice a Classic one, so their scores are never pooled. */
function scoreFigures(results: readonly BriefResult[]): Figure[] {
  const club = results.filter((result) => result.club);
  if (club.length === 0) return inPoints.figures(results);
  const classic = results.filter((result) => !result.club);
  const words = statsWords.value;
  return [...figuresUnder(words.classic, classic), ...figuresUnder(shareWords.value.club, club)];
}

function figuresUnder(rulesName: string, results: readonly BriefResult[]): Figure[] {
  if (results.length === 0) return [];
  const words = statsWords.value;
  const { won, typical } = statisticsOf('table', results);
  return [
    [listed(rulesName, words.played), results.length],
    [listed(rulesName, words.won), won],
    [listed(rulesName, words.typical), typical],
  ];
}

export const table: GameUi<TableSummary> = {
  ...inPoints,
  icon: FANNED_CARDS,
  hue: '#9c2238',
  // Upside down, so that up is better in every chart.
  scale: { ticks: [0, 20, 40, 60, 80], depth: (score) => Math.min(score / 80, 1) },
  chartText: () => ({ ...inPoints.chartText(), note: statsWords.value.fewerIsBetter }),
  practiceRoute: () => '#/match',
  figures(results) {
    const accuracy = typicalAccuracy(results);
    const scores = scoreFigures(results);
    return accuracy === undefined ? scores : [[statsWords.value.typicalAccuracy, accuracy], ...scores];
  },
  briefText: ({ won, score, club, accuracy }) =>
    listed(
      won ? homeWords.value.won : homeWords.value.points(score),
      club && shareWords.value.club,
      accuracy !== undefined && percent(accuracy),
    ),
  outcomeText: ({ outcome, score, club, accuracy }) =>
    listed(
      outcome === 'won' && homeWords.value.won,
      homeWords.value.points(score),
      club && shareWords.value.club,
      accuracy !== undefined && percent(accuracy),
    ),
  async summarise(play: TablePlay) {
    const record = recordOf(play);
    const checked = await engine('table').check(record);
    if (!checked.ok) return 'illegal';
    return checked.state.over ? tableSummary(await engine('table').view(record, 0)) : 'unfinished';
  },
  async hadOtherOpponent(record) {
    const outcome = await engine('table').checkDaily(dailyRecordOf(record));
    return !outcome.ok;
  },
  Picture: () => <div class="fan">{inlineCards(['TH', 'JH', 'QH', 'KH', 'AS'])}</div>,
};
