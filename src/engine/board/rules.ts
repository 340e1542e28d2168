import { FULL_SHAPE } from './shape.ts';
import { type BoardRules, shiftPay } from './state.ts';

export const RUMMY: BoardRules = {
  name: 'rummy',
  mode: 'rummy',
  shape: FULL_SHAPE,
  shiftBudget: 40,
  unspentShiftPay: 8,
  directions: ['L', 'R', 'U', 'D'],
  mostStandIns: Infinity,
  mostMelds: Infinity,
  meldsAllowed: 'all',
  goldStacks: true,
  rocks: 0,
  meldRefusal: () => null,
  ending: () => null,
  score(state) {
    const banked = state.melds.reduce((total, meld) => total + meld.score, 0);
    return state.over ? banked + shiftPay(state) : banked;
  },
};

export const TIGHT: BoardRules = { ...RUMMY, name: 'rummy-tight', mostStandIns: 2 };
