import { linksIn } from '../board/game.ts';
import { GATES, isKey } from '../board/keys.ts';
import { RUMMY } from '../board/rules.ts';
import type { BoardRules, BoardState } from '../board/state.ts';
import type { MazeView } from '../board/types.ts';
import { lostKey } from './lost-key.ts';

const FULL_SCORE = 600;
const SHIFT_COST = 15;

export const MAZE: BoardRules = {
  ...RUMMY,
  name: 'maze',
  mode: 'maze',
  shiftBudget: Infinity,
  unspentShiftPay: 0,
  meldRefusal: (meld, { melds }) => (isKey(meld, melds.length) ? null : 'not-the-key'),
  ending: ({ melds }) => (melds.length === GATES ? 'won' : null),
  score: ({ over, shifts }) => (over === 'ended' ? 0 : Math.max(0, FULL_SCORE - SHIFT_COST * shifts)),
  ownView: (state) => ({ maze: mazeViewOf(state) }),
};

function mazeViewOf(state: BoardState): MazeView | null {
  const { board, maze, melds } = state;
  const opened = melds.length;
  return maze && { ...maze, opened, walkable: linksIn(state), lostKey: lostKey(board, maze, opened) };
}
