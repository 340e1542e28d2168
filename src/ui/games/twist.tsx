import { TWISTS, twistOf } from '../../engine/twist/notation.ts';
import type { TwistSummary } from '../../games/types.ts';
import { inlineCards } from '../kit/cards/cards.tsx';
import { SHUFFLE } from '../kit/icons/pages.ts';
import { homeWords } from '../locales/en/home.ts';
import { twistWords } from '../locales/en/twist.ts';
import { playedOnBoard } from './board.ts';
import type { GameUi } from './entry.ts';
import { scoredInPoints } from './points.ts';
import { TwistPicture } from './twist-picture.tsx';

const TOP_OF_CHART = 8000;

const inPoints = ({ score }: { readonly score: number }): string => homeWords.value.points(score);

export const twist: GameUi<TwistSummary> = {
  ...playedOnBoard('twist'),
  ...scoredInPoints('twist', { countsWins: false }),
  varies: 'rummy',
  icon: SHUFFLE,
  hue: '#c9781a',
  scale: {
    ticks: [TOP_OF_CHART, 6000, 4000, 2000, 0],
    depth: (score) => Math.max(1 - score / TOP_OF_CHART, 0),
  },
  kindText: (id) => twistWords.value.names[twistOf(id)],
  weekdayKinds: TWISTS,
  briefText: inPoints,
  outcomeText: inPoints,
  // On Rummy's cards, since it is Rummy under another rule. None is a ten, which contrast checkers take for faint text.
  Picture: ({ id }) => (
    <>
      <div class="rows">
        <div>{inlineCards(['9D', '3S', 'QH', '6C', 'AD', '8S', '5H'])}</div>
        <div>{inlineCards(['2H', 'JC', '7D', 'KS', '4H', '**', '9C'])}</div>
        <div>{inlineCards(['6S', 'JD', '5C', '8H', 'QS', '2D', 'KH'])}</div>
      </div>
      <TwistPicture twist={twistOf(id)} />
    </>
  ),
};
