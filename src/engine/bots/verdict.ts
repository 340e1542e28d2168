import { bestMedal } from '../solver/medal.ts';
import type { Medal, OnProgress } from '../solver/types.ts';
import { jokersFor } from '../table/cards.ts';
import type { FinishedDeal } from '../table/types.ts';
import { isFirstTurn } from '../table/view.ts';
import { slipOf, worstOf } from './review.ts';
import type { Grade, Verdict } from './types.ts';
import { type WeighedMove, weighMoves } from './weigh.ts';

/** The accuracy that each medal takes. `npm run bench -- medals` shows what each bot earns by them. */
const TARGETS: Readonly<Record<Medal, number>> = { bronze: 65, silver: 80, gold: 98, crown: 100 };

/** The expected points lost at an average decision that make the accuracy 50%. */
const LOSS_AT_HALF_ACCURACY = 4;

/** A whole percentage. It follows the mean loss, so a long deal is no harder than a short one. */
export function accuracyOf(losses: readonly number[]): number {
  const meanLoss = losses.reduce((sum, lost) => sum + lost, 0) / losses.length;
  return Math.round((100 * LOSS_AT_HALF_ACCURACY) / (LOSS_AT_HALF_ACCURACY + meanLoss));
}

/** Only a deal that was played out earns a medal. Otherwise one right drop, or a hand dealt ready, would be a perfect game. */
function forfeitIn(moves: readonly WeighedMove[]): Grade['forfeit'] {
  if (moves.some(({ played }) => played.kind === 'declare')) return 'invalid';
  if (moves.some(({ played }) => played.kind === 'drop')) return 'drop';
  const isOneTurn = moves.every(({ view }) => isFirstTurn(view));
  return isOneTurn ? 'one-turn' : null;
}

function gradeOf(moves: readonly WeighedMove[]): Grade {
  const accuracy = accuracyOf(moves.map(({ lost }) => lost));
  const forfeit = forfeitIn(moves);
  const medal = forfeit ? null : bestMedal((each) => accuracy >= TARGETS[each]);
  return { accuracy, medal, forfeit };
}

/** How well a seat played a deal, with any tie-breaks after it. `null` if it had no decision to make. */
export function verdictOn(
  deals: readonly FinishedDeal[],
  seat: number,
  onProgress?: OnProgress,
): Verdict | null {
  const byDeal = deals.map((deal) => weighMoves(deal, [seat], onProgress));
  const moves = byDeal.flat();
  if (moves.length === 0) return null;
  const worstMove = worstOf(moves);
  const worst = worstMove && {
    ...slipOf(worstMove),
    deal: byDeal.findIndex((ofDeal) => ofDeal.includes(worstMove)),
    open: worstMove.view.open,
    jokers: jokersFor(worstMove.view.wild),
  };
  return { ...gradeOf(moves), targets: TARGETS, worst: worst ?? null };
}
