import { signal } from '@preact/signals';

export const crash = signal<unknown>();

/** For faults outside rendering, which no error boundary sees: `work().catch(reportCrash)`. */
export function reportCrash(error: unknown): void {
  console.error(error);
  crash.value = error;
}

addEventListener('hashchange', () => {
  crash.value = undefined;
});
