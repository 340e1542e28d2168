import type { Square } from '../../../engine/board/types.ts';
import { type BoardSize, type Place, placeUnder, squareAtPlace } from '../picture/geometry.ts';
import { isOneFinger } from './fingers.ts';
import type { InputMode } from './input-mode.ts';

interface Press {
  readonly pointer: number;
  readonly square: Square;
  readonly canvas: DOMRect;
  place: Place;
  /** A finger `slides` once it is past the slop, and `drags` once it has left its first square. */
  phase: 'rests' | 'slides' | 'drags';
}

export interface Drags {
  press(square: Square, event: PointerEvent): void;
  move(event: PointerEvent): void;
  claim(event: TouchEvent): void;
  lift(event: PointerEvent): void;
  click(square: Square, event: MouseEvent): void;
}

/** A mouse clicks as its drag ends, and that click is no tap. */
const CLICK_AFTER_DRAG_MS = 40;
/** A finger that rolls less than this, in squares, is still tapping. */
const TAP_SLOP = 0.3;

/**
 * Tells drags from taps. A touch stays with the button where it began, so drags go by coordinates. Taps are
 * clicks, which is also how a keyboard and a screen reader press a button.
 */
export function createDrags(size: BoardSize, inputMode: () => InputMode): Drags {
  let touch: Press | undefined;
  let dragEnded = -Infinity;

  function move(event: PointerEvent): void {
    if (event.pointerId !== touch?.pointer) return;
    const place = placeUnder(touch.canvas, size, event);
    if (touch.phase !== 'drags') {
      const distance = Math.hypot(place.x - touch.place.x, place.y - touch.place.y);
      if (distance < TAP_SLOP || !isOneFinger()) return;
      touch.phase = squareAtPlace(place) === touch.square ? 'slides' : 'drags';
      if (touch.phase === 'slides') return;
      inputMode().grab?.(touch.square);
    }
    inputMode().drag(touch.place, place);
    touch.place = place;
  }

  return {
    press(square, event) {
      const button = event.target as HTMLElement;
      const canvas = button.closest('.board')?.querySelector('canvas')?.getBoundingClientRect();
      if (!canvas || !event.isPrimary || event.button !== 0) return;
      button.setPointerCapture(event.pointerId);
      touch = {
        pointer: event.pointerId,
        square,
        canvas,
        place: placeUnder(canvas, size, event),
        phase: 'rests',
      };
    },
    move(event) {
      // A browser reports one move a frame; the corners of a fast drag are among those that it merged.
      for (const merged of event.getCoalescedEvents?.() ?? []) move(merged);
      move(event);
    },
    claim(event) {
      // Or Chromium takes a quick drag for a fling, and spends the player's next tap on stopping it.
      if (touch && touch.phase !== 'rests' && event.cancelable) event.preventDefault();
    },
    lift(event) {
      if (event.pointerId !== touch?.pointer) return;
      const { phase } = touch;
      touch = undefined;
      if (phase !== 'drags') return;
      dragEnded = event.timeStamp;
      if (event.type === 'pointerup') inputMode().release?.(isOneFinger());
      else inputMode().drop();
    },
    click(square, event) {
      if (event.timeStamp - dragEnded > CLICK_AFTER_DRAG_MS) inputMode().tap(square);
    },
  };
}
