/** From lifting a finger to putting it down again. Nobody reads a new control and presses it sooner. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 40;

/** A dialog is among them because a tap on its backdrop closes it. */
const CONTROLS = 'button, a, label, input, select, summary, dialog';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly control: Element | null;
  readonly label: string | undefined;
  /** Every control that could be pressed as the finger came down. */
  readonly offered: readonly Element[];
  liftedAt: number;
}

const controlOf = (event: Event): Element | null => (event.target as Element).closest(CONTROLS);

const isNear = (tap: Tap, { x, y }: PointerEvent): boolean =>
  Math.hypot(x - tap.x, y - tap.y) < DOUBLE_TAP_PX;

/** Whether a control has appeared, moved under the finger or changed its meaning since a tap. */
function isNewSince(tap: Tap, control: Element): boolean {
  if (control === tap.control) return control.textContent !== tap.label;
  return (
    !tap.offered.includes(control) || control === document.elementFromPoint(tap.x, tap.y)?.closest(CONTROLS)
  );
}

/**
 * Keeps the second tap of a double tap from any control that the first tap brought up: in a dialog, behind one, on a
 * new screen, or in the place of the one pressed. Controls that were there all along take every tap.
 */
export function guardDoubleTaps(): void {
  let latest: Tap | undefined;
  /** The tap before the latest, if the two make a double tap. */
  let first: Tap | undefined;

  function noteDown(event: PointerEvent): void {
    const isSecond = latest && isNear(latest, event) && event.timeStamp - latest.liftedAt < DOUBLE_TAP_MS;
    first = isSecond ? latest : undefined;
    const control = controlOf(event);
    const inReach = document.querySelector('dialog:modal') ?? document;
    latest = {
      x: event.x,
      y: event.y,
      control,
      label: control?.textContent,
      offered: [...inReach.querySelectorAll(CONTROLS)],
      liftedAt: -Infinity,
    };
  }

  function noteUp(event: PointerEvent): void {
    // A drag is no tap.
    if (latest && isNear(latest, event)) latest.liftedAt = event.timeStamp;
  }

  function refuseIfNew(event: UIEvent): void {
    const control = controlOf(event);
    const isFromKeyboard = event.type === 'click' && event.detail === 0;
    if (!first || !control || isFromKeyboard || !isNewSince(first, control)) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  }

  addEventListener('pointerdown', noteDown, true);
  addEventListener('pointerup', noteUp, true);
  // Judged as the finger lifts, since a control can appear while it is down. The board's arrows act on `touchend`.
  addEventListener('touchend', refuseIfNew, true);
  addEventListener('click', refuseIfNew, true);
}
