/** Long enough to fall between moves, and not between quick taps. */
const PAUSE_MS = 1200;

let isPressed = false;
let lastInput = -Infinity;

for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'keydown']) {
  const note = (): void => {
    isPressed = type === 'pointerdown';
    lastInput = performance.now();
  };
  addEventListener(type, note, { capture: true });
}

/** Runs `action` once the player has paused, and answers a way to call it off. */
export function whenCalm(action: () => void): () => void {
  let timer: number | undefined;
  const check = (): void => {
    const wait = isPressed ? PAUSE_MS : lastInput + PAUSE_MS - performance.now();
    if (wait > 0) timer = self.setTimeout(check, wait);
    else action();
  };
  check();
  return () => clearTimeout(timer);
}
