import { twistOf } from '../../../engine/twist/notation.ts';
import { twistWords } from '../../locales/en/twist.ts';
import { sentences } from '../play/speech.ts';
import type { BoardMode } from './entry.ts';
import { rummy } from './rummy.tsx';
import { linearScale } from './scales.ts';

export const twist: BoardMode = {
  ...rummy,
  kindOf: twistOf,
  // Gold does not stack, so no meld dwarfs the others.
  chartScale: linearScale,
  sayLookHere(meld, shiftCost = 0) {
    const isLoss = shiftCost > meld.score;
    return sentences(rummy.sayLookHere(meld), isLoss && twistWords.value.costsMore(shiftCost));
  },
  // There may well be melds in reach that the twist does not allow.
  sayNoHint(view) {
    const words = twistWords.value;
    return view.rummy?.shiftsLeft === 1 ? words.nothingInLastShift : words.nothingInTwoShifts;
  },
};
