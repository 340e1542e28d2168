import type { BoardView, Limits } from '../../../engine/board/types.ts';
import { boardWords } from '../../locales/en/board.ts';
import { twistWords } from '../../locales/en/twist.ts';
import { areShiftsDear } from './limits.ts';

const doColumnsSlide = ({ directions }: Limits): boolean => directions.includes('U');

export function sayNothingToBank(limits: Limits): string {
  const { prompts } = twistWords.value;
  return doColumnsSlide(limits) ? prompts.slideLine : prompts.slideRow;
}

/** What the player can do next. It asks for nothing that the twist forbids, or that the board does not hold. */
export function promptFor({ limits, over, canBank, melds, score, rummy }: BoardView): string {
  const { prompts } = twistWords.value;
  const { shiftsLeft = 0, shiftPay = 0 } = rummy ?? {};
  if (over) return boardWords.value.gameOver;
  if (shiftsLeft === 0) return prompts.noShifts;
  if (melds.length === limits.mostMelds - 1) return prompts.lastMeld;
  if (areShiftsDear(limits)) return prompts.thrift(limits.unspentShiftPay, score + shiftPay);
  if (!canBank) return sayNothingToBank(limits);
  if (limits.meldsAllowed !== 'all') return prompts[limits.meldsAllowed];
  return doColumnsSlide(limits) ? boardWords.value.prompt : prompts.rows;
}
