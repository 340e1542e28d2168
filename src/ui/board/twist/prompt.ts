import type { BoardView } from '../../../engine/board/types.ts';
import { boardWords } from '../../locales/en/board.ts';
import { twistWords } from '../../locales/en/twist.ts';
import { areShiftsDear } from './limits.ts';

/** What the player can do next. It asks for nothing that the twist forbids, or that the board does not hold. */
export function promptFor({ limits, over, canBank, melds, score, rummy }: BoardView): string {
  const { prompts } = twistWords.value;
  const { shiftsLeft = 0, shiftPay = 0 } = rummy ?? {};
  const onlyRowsSlide = !limits.directions.includes('U');
  if (over) return boardWords.value.gameOver;
  if (shiftsLeft === 0) return prompts.noShifts;
  if (melds.length === limits.mostMelds - 1) return prompts.lastMeld;
  if (areShiftsDear(limits)) return prompts.thrift(limits.unspentShiftPay, score + shiftPay);
  if (!canBank) return onlyRowsSlide ? prompts.slideRow : prompts.slideLine;
  if (limits.meldsAllowed !== 'all') return prompts[limits.meldsAllowed];
  return onlyRowsSlide ? prompts.rows : boardWords.value.prompt;
}
