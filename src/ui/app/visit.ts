import { computed, signal } from '@preact/signals';
import { today } from '../../daily/calendar.ts';
import { hasSaved, setAsideCount, storageTrouble } from '../../store/database.ts';
import { isFirstScreenReady } from '../kit/page/first-screen.ts';

export const DAY_OF_LAUNCH = today();

const hasReturned = signal(!!navigator.serviceWorker?.controller);

for (const type of ['visibilitychange', 'focus', 'hashchange']) {
  addEventListener(type, () => {
    hasReturned.value = true;
  });
}

/** A first visit has nothing to be told until its first move, unless storage fails. */
export const mayHaveNews = computed(
  () =>
    isFirstScreenReady.value &&
    (hasReturned.value || hasSaved.value || storageTrouble.value || setAsideCount.value > 0),
);
