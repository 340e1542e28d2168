import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { GuestStatus } from '../../../../net/types.ts';

/** Longer than it takes to send the invitation from a chat app. */
export const LONG_ABSENCE_MS = 30_000;

interface LongAbsence {
  readonly isLong: ReadonlySignal<boolean>;
  stop(): void;
}

/** A table's closing is told once, and a guest who misses it can only go by how long the host has been silent. */
export function watchAbsence(status: ReadonlySignal<GuestStatus>): LongAbsence {
  const isLong = signal(false);
  const stop = effect(() => {
    isLong.value = false;
    if (status.value !== 'host-away') return undefined;
    const timer = setTimeout(() => {
      isLong.value = true;
    }, LONG_ABSENCE_MS);
    return () => clearTimeout(timer);
  });
  return { isLong, stop };
}
