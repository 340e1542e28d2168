import type { Limits } from '../../../engine/board/types.ts';

/** What a plain run of ten, jack and queen scores. */
const FAIR_MELD_SCORE = 33;

/** Whether a shift costs more than an everyday meld pays, so that the player must be kept aware of its price. */
export const areShiftsDear = ({ unspentShiftPay }: Limits): boolean => unspentShiftPay > FAIR_MELD_SCORE;
