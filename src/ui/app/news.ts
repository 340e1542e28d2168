import { computed, effect, signal } from '@preact/signals';
import { today } from '../../daily/calendar.ts';
import { holdsUnsavedMoves, updateReady } from '../../pwa/updates.ts';
import { storeUnsaved } from '../../store/catch-up.ts';
import { gaveWayCount } from '../../store/clash.ts';
import { isStalled, setAsideCount, storageTrouble } from '../../store/database.ts';
import { hash, parseRoute } from '../kit/page/navigation.ts';
import { DAY_OF_LAUNCH } from './visit.ts';

export type Notice = 'stalled' | 'unsaved' | 'gaveWay' | 'setAside' | 'newDay' | 'update';

/** A warning stays for as long as it is true. */
export const isWarning = (notice: Notice): boolean => notice === 'stalled' || notice === 'unsaved';

/** The day on which the present screen was opened, and the day when the player last came back to it. */
const dayOpened = signal(DAY_OF_LAUNCH);
const dayNow = signal(today());

// No timer waits for midnight: a board at rest runs none, and a game in hand should not be disturbed.
const noteReturn = (): void => {
  dayNow.value = today();
};
document.addEventListener('visibilitychange', noteReturn);
addEventListener('focus', noteReturn);
addEventListener('hashchange', () => {
  dayOpened.value = today();
});

// A game that was left unsaved has no screen to try again for it.
addEventListener('hashchange', storeUnsaved);
isStalled.subscribe((stalled) => {
  if (!stalled) void storeUnsaved();
});

effect(() => {
  holdsUnsavedMoves.value = storageTrouble.value;
});

const gaveWaySeen = signal(0);
const asideSeen = signal(0);
const updateDeclined = signal(false);

const showsToday = (): boolean =>
  parseRoute(hash.value).screen === 'home' || hash.value.includes(dayNow.value);

/** The one most pressing thing to tell. */
export const news = computed((): Notice | undefined => {
  if (storageTrouble.value) return isStalled.value ? 'stalled' : 'unsaved';
  if (gaveWayCount.value > gaveWaySeen.value) return 'gaveWay';
  if (setAsideCount.value > asideSeen.value) return 'setAside';
  if (dayNow.value > dayOpened.value && !showsToday()) return 'newDay';
  return updateReady.value && !updateDeclined.value ? 'update' : undefined;
});

export function dismiss(notice: Notice): void {
  if (notice === 'gaveWay') gaveWaySeen.value = gaveWayCount.value;
  if (notice === 'setAside') asideSeen.value = setAsideCount.value;
  if (notice === 'newDay') dayOpened.value = today();
  if (notice === 'update') updateDeclined.value = true;
}
