import { MINI_KINDS, miniKindOf } from '../../engine/mini/notation.ts';
import { courseNumber } from '../../games/course.ts';
import type { MiniSummary } from '../../games/types.ts';
import { SMALL_GRID } from '../kit/icons/pages.ts';
import { homeWords } from '../locales/en/home.ts';
import { shareWords } from '../locales/en/share.ts';
import { listed } from '../locales/listed.ts';
import { playedOnBoard } from './board.ts';
import type { GameUi } from './entry.ts';
import { MiniPicture } from './mini-picture.tsx';
import { againstPar, challengeInShifts, measuredAgainstPar } from './par.ts';

/** The course's puzzles are of no day's kind. */
const COURSE_PICTURE_SIZE = { columns: 3, rows: 3 };

export const mini: GameUi<MiniSummary> = {
  ...playedOnBoard('mini'),
  ...measuredAgainstPar({ bottomOfChart: 8 }),
  icon: SMALL_GRID,
  hue: '#16689e',
  kindText(id) {
    const words = homeWords.value;
    const kind = miniKindOf(id);
    if (!kind) return words.coursePuzzle(courseNumber(id));
    return listed(words.size(kind.columns, kind.rows), words.par(kind.par));
  },
  weekdayKinds: MINI_KINDS.map(({ day }) => day),
  outcomeText: ({ cleared, score, shifts }) =>
    cleared ? listed(againstPar(score), shareWords.value.shifts(shifts)) : homeWords.value.gaveUp,
  challengeText: challengeInShifts,
  Picture: ({ id }) => <MiniPicture {...(miniKindOf(id) ?? COURSE_PICTURE_SIZE)} />,
};
