import { onReturn } from '../../../kit/page/on-return.ts';

/** Keeps the screen on, where the browser can, and answers a way to stop. A hidden page loses its lock. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());

  function request(): void {
    release();
    // Plain HTTP has no wake lock, and a phone that is saving power refuses one.
    lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  request();
  const stopListening = onReturn(request);
  return () => {
    stopListening();
    release();
  };
}
