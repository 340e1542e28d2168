import { readFormat } from '../../../engine/table/notation.ts';
import type { TableView } from '../../../engine/table/types.ts';
import { soloSeat } from '../../../games/table-play.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { seatName } from '../session/names.ts';
import type { TablePosition } from '../session/position.ts';
import { dealWinner } from '../session/standing.ts';

/** The seat that the headline names and the trophy marks: the match's winner if there is one, or else the deal's. */
export const winnerOf = ({ winner, sheet }: TableView): number | null => winner ?? dealWinner(sheet.at(-1));

export function headlineOf({ view, seats }: TablePosition): string {
  const words = tableResultWords.value;
  const deal = view.sheet.at(-1);
  const winner = winnerOf(view);
  if (winner === null) {
    const ending = deal?.ending;
    return ending === 'deck-spent' || ending === 'turn-limit' ? words.endings[ending] : words.dealOver;
  }
  const isYou = winner === soloSeat(seats);
  const name = seatName(seats, winner);
  const isOnlyDeal = view.sheet.length === 1 && winner === dealWinner(deal);
  if (view.winner === null || isOnlyDeal) return isYou ? words.youWinDeal : words.winsDeal(name);
  return isYou ? words.youWinMatch : words.winsMatch(name);
}

/** Whether the totals gave the match to someone who did not win its last deal. */
export const isWonOnTotals = ({ format, winner, sheet }: TableView): boolean =>
  winner !== null && winner !== dealWinner(sheet.at(-1)) && readFormat(format).kind === 'deals';
