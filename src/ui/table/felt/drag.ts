import type { Signal } from '@preact/signals';
import type { Point } from '../../kit/canvas/point.ts';
import { type HandGap, NEW_GROUP } from '../session/hand.ts';
import { type Box, isWithin } from './geometry.ts';
import { gapNear } from './hand-layout.ts';
import type { Carried, FeltScene } from './scene.ts';

export type Target =
  | { readonly kind: 'open' | 'aside' }
  | { readonly kind: 'hand'; readonly place: HandGap; readonly line?: Box };

/** A press may slip this far and still be a tap. Browsers allow a finger about as much. */
const SLOP = 15;

/** What a card let go at a point would land on. */
export function targetAt(point: Point, { geometry, fans, position }: FeltScene): Target | null {
  if (isWithin(point, geometry.newGroup, 6)) return { kind: 'hand', place: NEW_GROUP };
  if (isWithin(point, geometry.aside, 4)) return { kind: 'aside' };
  if (isWithin(point, geometry.open, geometry.open.width / 2)) return { kind: 'open' };
  const gap = point.y > geometry.strip.y && gapNear(point, fans, position.groups);
  return gap ? { kind: 'hand', ...gap } : null;
}

/**
 * Follows a press on a card. If it travels, the card is carried and `release` is told where it was let go;
 * if not, the button's own click does the work. A cancelled touch does nothing, and nor does one that a second
 * finger joins.
 */
export function followPress(
  press: PointerEvent,
  felt: HTMLElement,
  source: Carried['source'],
  carried: Signal<Carried | null>,
  release: (at: Point) => Promise<unknown> | undefined,
): void {
  if (!press.isPrimary || press.button !== 0) return;
  const following = new AbortController();
  let last: Carried | undefined;

  function on(type: 'pointermove' | 'pointerup' | 'pointercancel', act: (event: PointerEvent) => void): void {
    const ifSamePointer = (event: PointerEvent): void => {
      if (event.pointerId === press.pointerId) act(event);
    };
    addEventListener(type, ifSamePointer, following);
  }

  function putDown(): void {
    if (carried.peek() === last) carried.value = null;
  }

  function cancel(): void {
    following.abort();
    putDown();
  }

  on('pointermove', ({ clientX, clientY }) => {
    if (!last && Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLOP) return;
    const { left, top } = felt.getBoundingClientRect();
    last = { source, at: { x: clientX - left - felt.clientLeft, y: clientY - top - felt.clientTop } };
    carried.value = last;
  });
  // Chromium takes a quick drag for a fling, and would swallow the next tap to stop it.
  felt.addEventListener(
    'touchmove',
    (event) => {
      if (last && event.cancelable) event.preventDefault();
    },
    following,
  );
  on('pointercancel', cancel);
  // This press is past the capturing phase, so only another can be heard there.
  addEventListener('pointerdown', cancel, { capture: true, signal: following.signal });
  on('pointerup', () => {
    following.abort();
    if (!last) return;
    // A mouse that comes back to where it began would click as well.
    felt.addEventListener('click', swallow, true);
    setTimeout(() => felt.removeEventListener('click', swallow, true));
    // The card stays where it was let go until its move is on show.
    void Promise.resolve(release(last.at)).then(putDown);
  });
}

const swallow = (event: Event): void => event.stopPropagation();
