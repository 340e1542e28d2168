import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { peopleHere } from '../../../games/table-play.ts';
import { settings } from '../../../store/settings.ts';
import { stopOfferingTutorial } from '../../games/tutorial-offer.tsx';
import { celebrate } from '../../kit/feedback/celebrate.ts';
import { cue } from '../../kit/feedback/cue.ts';
import { winnerOf } from '../result/outcome.ts';
import { PAUSE_MS } from '../session/pace.ts';
import { isOver, type TablePosition } from '../session/position.ts';

/** As a share of a match's. */
const DEAL_CELEBRATION = 0.4;

/** For a win by someone at this device: more for the match than for a deal. */
function cheer({ view, seats }: TablePosition): void {
  const winner = winnerOf(view);
  if (winner === null || !peopleHere(seats).includes(winner)) return;
  cue('win');
  celebrate(view.winner === null ? DEAL_CELEBRATION : 1);
}

/** Whether the result has taken the table's place. The last card is seen to land before the hands are turned up. */
export function useShowsResult(position: TablePosition): boolean {
  const hasEnded = isOver(position.view);
  const showsResult = useSignal(hasEnded);
  useEffect(() => {
    if (!hasEnded) showsResult.value = false;
    if (!hasEnded || showsResult.value) return undefined;
    const timer = setTimeout(() => {
      showsResult.value = true;
      stopOfferingTutorial('table');
      cheer(position);
    }, PAUSE_MS[settings.peek().tableSpeed]);
    return () => clearTimeout(timer);
  }, [hasEnded]);
  return hasEnded && showsResult.value;
}
