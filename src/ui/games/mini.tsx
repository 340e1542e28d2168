import { scoredResults, statisticsOf } from '../../daily/statistics.ts';
import { MINI_KINDS, miniKindOf } from '../../engine/mini/notation.ts';
import { courseNumber } from '../../games/course.ts';
import type { MiniSummary } from '../../games/types.ts';
import { SMALL_GRID } from '../kit/icons/pages.ts';
import { homeWords } from '../locales/en/home.ts';
import { shareWords } from '../locales/en/share.ts';
import { statsWords } from '../locales/en/stats.ts';
import { listed } from '../locales/listed.ts';
import { playedOnBoard } from './board.ts';
import type { Figure, GameUi } from './entry.ts';
import { MiniPicture } from './mini-picture.tsx';

/** In shifts over par. */
const BOTTOM_OF_CHART = 8;

/** The course's puzzles are of no day's kind. */
const COURSE_PICTURE_SIZE = { columns: 3, rows: 3 };

function againstPar(isCleared: boolean, overPar: number): string {
  const words = homeWords.value;
  if (!isCleared) return words.gaveUp;
  return overPar === 0 ? words.atPar : words.overPar(overPar);
}

export const mini: GameUi<MiniSummary> = {
  ...playedOnBoard('mini'),
  icon: SMALL_GRID,
  hue: '#16689e',
  kindText(id) {
    const words = homeWords.value;
    const kind = miniKindOf(id);
    if (!kind) return words.coursePuzzle(courseNumber(id));
    return listed(words.size(kind.columns, kind.rows), words.par(kind.par));
  },
  weekdayKinds: MINI_KINDS.map(({ day }) => day),
  learnRoute: '#/course',
  briefText: ({ won, score }) => againstPar(won, score),
  outcomeText: ({ cleared, score, shifts }) =>
    listed(againstPar(cleared, score), cleared && shareWords.value.shifts(shifts)),
  challengeText({ shifts }, comparison) {
    const { byShifts, compared } = shareWords.value;
    if (!comparison) return byShifts.toBeat(shifts);
    if (comparison === 'friendStopped' || comparison === 'otherRules') return compared[comparison](shifts);
    return byShifts[comparison === 'youStopped' ? 'behind' : comparison](shifts);
  },
  figures(results) {
    const words = statsWords.value;
    const cleared = scoredResults('mini', results);
    const figures: Figure[] = [
      [words.cleared, cleared.length],
      [homeWords.value.atPar, cleared.filter(({ score }) => score === 0).length],
    ];
    if (cleared.length > 0) figures.push([words.typicalOverPar, statisticsOf('mini', results).typical]);
    return figures;
  },
  // Upside down, so that up is better in every chart.
  scale: { ticks: [0, 2, 4, 6, BOTTOM_OF_CHART], depth: (score) => Math.min(score / BOTTOM_OF_CHART, 1) },
  chartText() {
    const { overPar, overParChart, clearedOnly } = statsWords.value;
    return { title: overPar, describe: overParChart, note: clearedOnly };
  },
  Picture: ({ id }) => <MiniPicture {...(miniKindOf(id) ?? COURSE_PICTURE_SIZE)} />,
};
