import { GATES, isKey } from './keys.ts';
import { FULL_SHAPE } from './shape.ts';
import { type BoardRules, shiftPay } from './state.ts';
import type { RulesName } from './types.ts';

const MAZE_FULL_SCORE = 600;
const MAZE_SHIFT_COST = 15;

const RUMMY: BoardRules = {
  name: 'rummy',
  mode: 'rummy',
  shape: FULL_SHAPE,
  shiftBudget: 40,
  unspentShiftPay: 8,
  mostStandIns: Infinity,
  meldRefusal: () => null,
  ending: () => null,
  score(state) {
    const banked = state.melds.reduce((total, meld) => total + meld.score, 0);
    return state.over ? banked + shiftPay(state) : banked;
  },
};

const TIGHT: BoardRules = { ...RUMMY, name: 'rummy-tight', mostStandIns: 2 };

const MAZE: BoardRules = {
  name: 'maze',
  mode: 'maze',
  shape: FULL_SHAPE,
  shiftBudget: Infinity,
  unspentShiftPay: 0,
  mostStandIns: Infinity,
  meldRefusal: (meld, { melds }) => (isKey(meld, melds.length) ? null : 'not-the-key'),
  ending: ({ melds }) => (melds.length === GATES ? 'won' : null),
  score: ({ over, shifts }) =>
    over === 'ended' ? 0 : Math.max(0, MAZE_FULL_SCORE - MAZE_SHIFT_COST * shifts),
};

export const BOARD_RULES: Readonly<Record<RulesName, BoardRules>> = {
  rummy: RUMMY,
  'rummy-tight': TIGHT,
  maze: MAZE,
};
