import { batch, type Signal, signal } from '@preact/signals';
import type { BoardView, Effect, Frame, Shift, Square } from '../../../engine/board/types.ts';
import { FELT, type Scenery } from './scenery.ts';

/** What a hint or a lesson points at. */
export interface Pointers {
  /** Squares to look at: the rest of the board dims. */
  readonly squares?: readonly Square[];
  /** Sets of squares that belong together. Each is marked in a colour and a pattern of its own. */
  readonly groups?: readonly (readonly Square[])[];
  readonly shift?: Shift;
  readonly path?: readonly Square[];
}

export const hasPointers = (pointers: Pointers): boolean => Object.keys(pointers).length > 0;

export type BoardAnimation = (Effect | { readonly kind: 'refused'; readonly path: readonly Square[] }) & {
  /** On the clock of `performance.now()`. */
  readonly start: number;
};

/** All that is on show on a board, whether it is being played, reviewed or taught. */
export interface Scene {
  readonly view: Signal<BoardView>;
  readonly trace: Signal<readonly Square[]>;
  /** How the trace stands: not a meld yet, ready to bank, or about to be cancelled. */
  readonly traceLook: Signal<'open' | 'ready' | 'fading'>;
  /** The shift of the arrow under the finger, the mouse or the focus. */
  readonly aimed: Signal<Shift | null>;
  readonly pointers: Signal<Pointers>;
  /** The latest few, oldest first: those that have finished paint nothing. */
  readonly animations: Signal<readonly BoardAnimation[]>;
  /** A game with a look of its own replaces it before the first frame. */
  scenery: Scenery;
  /** Moves to the position at once; the animation of its effect catches up, and is not begun again if it has been. */
  show(frame: Frame): void;
  shake(path: readonly Square[]): void;
}

const NO_POINTERS: Pointers = {};

export function createScene(view: BoardView): Scene {
  const animations = signal<readonly BoardAnimation[]>([]);
  const scene: Scene = {
    view: signal(view),
    trace: signal([]),
    traceLook: signal('open'),
    aimed: signal(null),
    pointers: signal(NO_POINTERS),
    animations,
    scenery: FELT,
    show: ({ view: next, effect }) =>
      batch(() => {
        scene.pointers.value = NO_POINTERS;
        if (next === scene.view.peek()) return;
        // A jump to an unrelated position must not be drawn through the last one's motions.
        const earlier = effect.kind === 'slid' || effect.kind === 'banked' ? animations.peek().slice(-3) : [];
        animations.value = [...earlier, { ...effect, start: performance.now() }];
        scene.view.value = next;
      }),
    shake(path) {
      animations.value = [
        ...animations.peek().slice(-3),
        { kind: 'refused', path, start: performance.now() },
      ];
    },
  };
  return scene;
}
