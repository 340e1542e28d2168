import { signal } from '@preact/signals';

/** True once the first screen can be played, when whatever it does not need may start loading. */
export const hasSettled = signal(false);

/** Every screen calls this when it is ready. */
export function settle(): void {
  if (hasSettled.peek()) return;
  hasSettled.value = true;
  void import('../../pwa/updates.ts').then((updates) => updates.registerServiceWorker());
}
