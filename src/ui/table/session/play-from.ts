import type { FinishedDeal } from '../../../engine/table/types.ts';
import type { SeatedPlayer } from '../../../games/table-play.ts';
import { go } from '../../kit/page/navigation.ts';
import { saveMatch } from './start.ts';

/** Opens a practice deal with the same cards, as they lay at a frame of the replay. The end counts as the frame before. */
export async function playFrom(
  { dealt, moves }: FinishedDeal,
  frame: number,
  seats: readonly SeatedPlayer[],
): Promise<void> {
  const movesKept = moves.slice(0, Math.min(frame, moves.length - 1));
  go(await saveMatch({ rules: dealt.rules, format: 'deals-1', seats, dealt, moves: movesKept }));
}
