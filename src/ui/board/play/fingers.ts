let hadSecondFinger = false;

// A pointer is primary only if no other of its kind is down, so a primary one begins a new gesture.
addEventListener(
  'pointerdown',
  ({ isPrimary }) => {
    hadSecondFinger = !isPrimary;
  },
  { capture: true },
);

/** Whether the gesture under way, or just ended, has been one finger's throughout. No other makes a move. */
export const isOneFinger = (): boolean => !hadSecondFinger;

/** Keeps a finger that was not alone from pressing whatever it lifts from. */
export function ignoreUnlessOneFinger(touchEnd: TouchEvent): void {
  if (isOneFinger()) return;
  touchEnd.stopPropagation();
  if (touchEnd.cancelable) touchEnd.preventDefault();
}
