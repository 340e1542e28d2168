import type { TwistName } from '../twist/types.ts';
import { GATES, isKey } from './keys.ts';
import { FULL_SHAPE } from './shape.ts';
import { type BoardRules, meldsLeft, shiftPay } from './state.ts';
import type { RulesName } from './types.ts';

const MAZE_FULL_SCORE = 600;
const MAZE_SHIFT_COST = 15;

const RUMMY: BoardRules = {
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
  meldRefusal({ kind, flush }, { rules }) {
    if (rules.meldsAllowed === 'sets' && kind !== 'set') return 'only-sets-bank';
    if (rules.meldsAllowed === 'flushes' && flush === 1) return 'only-flushes-bank';
    return null;
  },
  ending: (state) => (meldsLeft(state) === 0 ? 'last-meld' : null),
  score(state) {
    const banked = state.melds.reduce((total, meld) => total + meld.score, 0);
    return state.over ? banked + shiftPay(state) : banked;
  },
};

const TIGHT: BoardRules = { ...RUMMY, name: 'rummy-tight', mostStandIns: 2 };

const EVERY_TWIST: BoardRules = { ...TIGHT, name: 'twist', mode: 'twist', goldStacks: false };

export const TWIST_RULES: Readonly<Record<TwistName, BoardRules>> = {
  six: { ...EVERY_TWIST, shiftBudget: 6 },
  sets: { ...EVERY_TWIST, shiftBudget: 12, meldsAllowed: 'sets' },
  rocks: { ...EVERY_TWIST, shiftBudget: 15, rocks: 20 },
  three: { ...EVERY_TWIST, shiftBudget: 10, mostMelds: 3 },
  rows: { ...EVERY_TWIST, shiftBudget: 15, directions: ['L', 'R'] },
  flush: { ...EVERY_TWIST, shiftBudget: 12, meldsAllowed: 'flushes' },
  thrift: { ...EVERY_TWIST, shiftBudget: 20, unspentShiftPay: 100 },
};

const MAZE: BoardRules = {
  ...RUMMY,
  name: 'maze',
  mode: 'maze',
  shiftBudget: Infinity,
  unspentShiftPay: 0,
  meldRefusal: (meld, { melds }) => (isKey(meld, melds.length) ? null : 'not-the-key'),
  ending: ({ melds }) => (melds.length === GATES ? 'won' : null),
  score: ({ over, shifts }) =>
    over === 'ended' ? 0 : Math.max(0, MAZE_FULL_SCORE - MAZE_SHIFT_COST * shifts),
};

export const BOARD_RULES: Readonly<Record<Exclude<RulesName, 'twist'>, BoardRules>> = {
  rummy: RUMMY,
  'rummy-tight': TIGHT,
  maze: MAZE,
};
