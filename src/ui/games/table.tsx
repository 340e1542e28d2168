import { dailyRecordOf, recordOf, type TablePlay } from '../../games/table-play.ts';
import { tableSummary } from '../../games/table-summary.ts';
import type { TableSummary } from '../../games/types.ts';
import { engine } from '../../worker/client.ts';
import { miniCards } from '../kit/cards/cards.tsx';
import { FANNED_CARDS } from '../kit/icons/pages.ts';
import { homeWords } from '../locales/en/home.ts';
import { shareWords } from '../locales/en/share.ts';
import { statsWords } from '../locales/en/stats.ts';
import { listed } from '../locales/listed.ts';
import type { GameUi } from './entry.ts';
import { scoredInPoints } from './points.ts';

const inPoints = scoredInPoints('table', { countsWins: true });

export const table: GameUi<TableSummary> = {
  ...inPoints,
  icon: FANNED_CARDS,
  hue: '#9c2238',
  // Upside down, so that up is better in every chart.
  scale: { ticks: [0, 20, 40, 60, 80], depth: (score) => Math.min(score / 80, 1) },
  chartText: () => ({ ...inPoints.chartText(), note: statsWords.value.fewerIsBetter }),
  practice: () => ({ label: homeWords.value.match, route: '#/match' }),
  briefText: ({ won, score }) => (won ? homeWords.value.won : homeWords.value.points(score)),
  outcomeText: ({ outcome, score, club }) =>
    listed(
      outcome === 'won' && homeWords.value.won,
      homeWords.value.points(score),
      club && shareWords.value.club,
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
  Picture: () => <div class="fan">{miniCards(['TH', 'JH', 'QH', 'KH', 'AS'])}</div>,
};
