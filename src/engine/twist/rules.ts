import { TIGHT } from '../board/rules.ts';
import { type BoardRules, meldsLeft } from '../board/state.ts';
import type { TwistName } from './types.ts';

const EVERY_TWIST: BoardRules = {
  ...TIGHT,
  name: 'twist',
  mode: 'twist',
  goldStacks: false,
  meldRefusal({ kind, flush }, { rules }) {
    if (rules.meldsAllowed === 'sets' && kind !== 'set') return 'only-sets-bank';
    if (rules.meldsAllowed === 'flushes' && flush === 1) return 'only-flushes-bank';
    return null;
  },
  ending: (state) => (meldsLeft(state) === 0 ? 'last-meld' : null),
};

export const TWIST_RULES: Readonly<Record<TwistName, BoardRules>> = {
  six: { ...EVERY_TWIST, shiftBudget: 6 },
  sets: { ...EVERY_TWIST, shiftBudget: 12, meldsAllowed: 'sets' },
  rocks: { ...EVERY_TWIST, shiftBudget: 15, rocks: 20 },
  three: { ...EVERY_TWIST, shiftBudget: 10, mostMelds: 3 },
  rows: { ...EVERY_TWIST, shiftBudget: 15, directions: ['L', 'R'] },
  flush: { ...EVERY_TWIST, shiftBudget: 12, meldsAllowed: 'flushes' },
  thrift: { ...EVERY_TWIST, shiftBudget: 20, unspentShiftPay: 100 },
};
