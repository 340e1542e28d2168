import type { RummySummary } from '../../games/types.ts';
import { inlineCards } from '../kit/cards/cards.tsx';
import { SLIDING_CARD } from '../kit/icons/pages.ts';
import { homeWords } from '../locales/en/home.ts';
import { shareWords } from '../locales/en/share.ts';
import { listed } from '../locales/listed.ts';
import { playedOnBoard } from './board.ts';
import type { GameUi } from './entry.ts';
import { scoredInPoints } from './points.ts';

export const rummy: GameUi<RummySummary> = {
  ...playedOnBoard('rummy'),
  ...scoredInPoints('rummy', { countsWins: false }),
  icon: SLIDING_CARD,
  hue: '#0f7a55',
  // Logarithmic, since good scores run from hundreds to hundreds of thousands.
  scale: { ticks: [1e6, 1e5, 1e4, 1e3, 100], depth: (score) => (6 - Math.log10(Math.max(score, 100))) / 4 },
  briefText: ({ score }) => homeWords.value.points(score),
  outcomeText: ({ score, tight }) => listed(homeWords.value.points(score), tight && shareWords.value.tight),
  Picture: () => (
    <div class="rows">
      <div>{inlineCards(['9S', '4C', 'KD', '**', '2S', '7H', 'QC'])}</div>
      <div class="traced">{inlineCards(['8H', 'x3', 'TS'])}</div>
      <div>{inlineCards(['6H', 'JD', '5S', 'AH', '9C', '3D', 'KS'])}</div>
    </div>
  ),
};
