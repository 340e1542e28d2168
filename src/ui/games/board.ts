import type { BoardPlay, Mode } from '../../engine/board/types.ts';
import { boardSummary } from '../../games/board-summary.ts';
import { engine } from '../../worker/client.ts';
import { shellWords } from '../locales/en/shell.ts';
import type { GameUi } from './entry.ts';

/** The part of an entry that all board games share. */
export const playedOnBoard = (mode: Mode): Pick<GameUi, 'practice' | 'summarise'> => ({
  practice: (freshId) => ({ label: shellWords.value.practice, route: `#/${mode}/${freshId}` }),
  async summarise(play: BoardPlay) {
    const { view } = await engine('board').open(play);
    return view.over ? boardSummary(view) : 'unfinished';
  },
});
