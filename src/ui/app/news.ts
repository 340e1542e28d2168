import { computed, signal } from '@preact/signals';
import { today } from '../../daily/calendar.ts';
import { updateReady } from '../../pwa/updates.ts';
import { setAsideCount, storageTrouble } from '../../store/database.ts';
import { unsavedGames } from '../../store/saves.ts';
import { hash, parseRoute } from '../kit/page/navigation.ts';
import { DAY_OF_LAUNCH } from './visit.ts';

export type Notice = 'unsaved' | 'setAside' | 'newDay' | 'update';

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
  // A game that was left unsaved has no screen to try again for it.
  for (const save of unsavedGames.values()) void save.refresh();
});

const asideSeen = signal(0);
const updateDeclined = signal(false);

const showsToday = (): boolean =>
  parseRoute(hash.value).screen === 'home' || hash.value.includes(dayNow.value);

/** The one most pressing thing to tell. */
export const news = computed((): Notice | undefined => {
  if (storageTrouble.value) return 'unsaved';
  if (setAsideCount.value > asideSeen.value) return 'setAside';
  if (dayNow.value > dayOpened.value && !showsToday()) return 'newDay';
  return updateReady.value && !updateDeclined.value ? 'update' : undefined;
});

export function dismiss(notice: Notice): void {
  if (notice === 'setAside') asideSeen.value = setAsideCount.value;
  if (notice === 'newDay') dayOpened.value = today();
  if (notice === 'update') updateDeclined.value = true;
}
