import { useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from '../../kit/feedback/announce.tsx';
import type { TablePosition, TableSession } from '../session/position.ts';
import { promptOf } from '../session/speech.ts';

/** Covers a shared device's hand when the app is hidden, and leaves none of it in the live region. */
export function usePrivateHand(session: TableSession): void {
  const position = session.position.value;
  const previous = useRef<TablePosition>(position);

  useLayoutEffect(() => {
    const { view } = previous.current;
    previous.current = position;
    const wasJustCovered = view.seat !== null && position.view.seat === null;
    const hasTurnEnded = view.turns.length !== position.view.turns.length;
    const isAnnouncedAlready = hasTurnEnded || session.hasCaughtUp.peek();
    if (wasJustCovered && !isAnnouncedAlready) announce(promptOf(position));
  }, [position]);

  useLayoutEffect(() => {
    const coverIfHidden = (): void => {
      if (document.hidden) session.cover();
    };
    document.addEventListener('visibilitychange', coverIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', coverIfHidden);
      // The live region outlives the screen.
      announce('');
    };
  }, [session]);
}
