import { useEffect, useState } from 'preact/hooks';
import { whenPlayerPauses } from '../../../kit/page/pause.ts';

/** Longer than a reload or a fresh socket takes, so that neither is made much of. */
const SETTLE_MS = 1500;

/** Follows `isOn` once it has lasted a moment, and never in mid-move: what it shows takes room from the screen. */
export function useSettled(isOn: boolean): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    let cancel: (() => void) | undefined;
    const timer = setTimeout(() => {
      cancel = whenPlayerPauses(() => setSettled(isOn));
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      cancel?.();
    };
  }, [isOn]);
  return settled;
}
