import { computed, signal } from '@preact/signals';
import { today } from '../../daily/calendar.ts';
import { registerServiceWorker } from '../../pwa/updates.ts';
import { hasSaved, setAsideCount, storageTrouble } from '../../store/database.ts';

export const DAY_OF_LAUNCH = today();

/** True once the first screen can be played, when whatever it does not need may start loading. */
export const hasSettled = signal(false);

const hasReturned = signal(!!navigator.serviceWorker?.controller);

for (const type of ['visibilitychange', 'focus', 'hashchange']) {
  addEventListener(type, () => {
    hasReturned.value = true;
  });
}

/** A first visit has nothing to be told until its first move, unless storage fails. */
export const mayHaveNews = computed(
  () =>
    hasSettled.value &&
    (hasReturned.value || hasSaved.value || storageTrouble.value || setAsideCount.value > 0),
);

/** Every screen calls this when it is ready. */
export function settle(): void {
  if (hasSettled.peek()) return;
  hasSettled.value = true;
  void registerServiceWorker();
}
