/** Long enough to fall between moves, and not between quick taps. */
const PAUSE_MS = 1200;

let isPressed = false;
// This file loads late, perhaps in the middle of a drag, which only the next pointermove can reveal.
let lastInput = performance.now();

function note(event: Event): void {
  isPressed = (event as PointerEvent).buttons > 0;
  if (event.type !== 'pointermove') lastInput = performance.now();
}

for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'keydown']) {
  addEventListener(type, note, { capture: true });
}

/** Runs `action` once the player has paused, and answers a way to call it off. */
export function whenPlayerPauses(action: () => void): () => void {
  let timer: number | undefined;
  const check = (): void => {
    const wait = isPressed ? PAUSE_MS : lastInput + PAUSE_MS - performance.now();
    if (wait > 0) timer = self.setTimeout(check, wait);
    else action();
  };
  check();
  return () => clearTimeout(timer);
}
