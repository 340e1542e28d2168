import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const latest = signal({ text: '', count: 0 });

/** Tells a screen reader what just happened. */
export function announce(text: string): void {
  latest.value = { text, count: latest.peek().count + 1 };
}

export function LiveRegion(): JSX.Element {
  const { text, count } = latest.value;
  return (
    <div class="unseen" aria-live="polite" data-announcer>
      {/* A new element each time, so that the same words twice are spoken twice. */}
      <p key={count}>{text}</p>
    </div>
  );
}
