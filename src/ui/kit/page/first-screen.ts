import { signal } from '@preact/signals';

/** True once the first screen can be played, when whatever it does not need may start loading. */
export const isFirstScreenReady = signal(false);

/** Every screen calls this when it is ready. */
export function markScreenReady(): void {
  isFirstScreenReady.value = true;
}
