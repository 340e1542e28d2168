import { shiftsOverPar } from '../../daily/result-index.ts';
import type { MazeSummary } from '../../games/types.ts';
import { LABYRINTH } from '../kit/icons/pages.ts';
import { homeWords } from '../locales/en/home.ts';
import { shareWords } from '../locales/en/share.ts';
import { listed } from '../locales/listed.ts';
import { playedOnBoard } from './board.ts';
import type { GameUi } from './entry.ts';
import { againstPar, challengeInShifts, measuredAgainstPar } from './par.ts';

export const maze: GameUi<MazeSummary> = {
  ...playedOnBoard('maze'),
  ...measuredAgainstPar({ bottomOfChart: 12 }),
  challengeText(friends, comparison) {
    // The score stops falling at 0, so two such games are level whatever their shifts.
    if (comparison === 'level' && friends.score === 0) return shareWords.value.compared.level(0);
    return challengeInShifts(friends, comparison);
  },
  icon: LABYRINTH,
  hue: '#3f3796',
  outcomeText(ending) {
    const { points, gaveUp } = homeWords.value;
    if (!ending.won) return gaveUp;
    // Par takes a search, which may not have ended.
    const overPar = shiftsOverPar(ending);
    const lead = overPar === undefined ? points(ending.score) : againstPar(overPar);
    return listed(lead, shareWords.value.shifts(ending.shifts));
  },
  Picture: () => (
    <svg class="corridors" viewBox="0 0 120 120" aria-hidden="true">
      <path
        stroke="#b9b4ff"
        d="M50 30H30V10h80v100m-20 0H10V10m0 40h40m40-20H70v40m-20 0h40V50M30 70v20h40v20m20-20h20"
      />
      <path
        stroke="#fbf6e9"
        stroke-width="3"
        stroke-dasharray="0 6.67"
        d="M20 20v20h40v20H40v20h40v20h20v14"
      />
      <path stroke="#ff6b6b" d="M50 35v10" />
      <path stroke="#f6c453" d="M35 70h10" />
      <path stroke="#4fdb9a" d="M75 90h10" />
      <circle cx="20" cy="20" r="6" fill="#f6c453" />
    </svg>
  ),
};
