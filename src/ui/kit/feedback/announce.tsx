import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const latest = signal({ text: '', repeats: 0 });

/** Tells a screen reader what just happened. */
export function announce(text: string): void {
  const last = latest.peek();
  latest.value = { text, repeats: text === last.text ? last.repeats + 1 : last.repeats };
}

export function LiveRegion(): JSX.Element {
  const { text, repeats } = latest.value;
  return (
    <div class="unseen" aria-live="polite" aria-atomic="true" data-announcer>
      {/* The same words again are spoken only from a new element. Others keep it, which spares a restyling. */}
      <p key={repeats}>{text}</p>
    </div>
  );
}
