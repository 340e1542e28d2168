import type { BoardPlay, Mode } from '../../engine/board/types.ts';
import { boardSummary } from '../../games/board-summary.ts';
import { engine } from '../../worker/client.ts';
import type { GameUi } from './entry.ts';

/** The part of an entry that all board games share. */
export const playedOnBoard = (mode: Mode): Pick<GameUi, 'practiceRoute' | 'summarise'> => ({
  practiceRoute: (freshId) => `#/${mode}/${freshId}`,
  async summarise(play: BoardPlay) {
    const { view } = await engine('board').open(play);
    return view.over ? boardSummary(view) : 'unfinished';
  },
});
