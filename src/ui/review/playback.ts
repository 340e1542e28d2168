import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { BoardRecord, Frame } from '../../engine/board/types.ts';
import { createScene, type Scene } from '../board/scene.ts';

/** How long a position stays on show while playing: a meld needs longer than a shift. */
const SHIFT_MS = 650;
const BANK_MS = 1400;

/** A game with every position in it: the deal, then one frame a move. */
export interface Reel {
  readonly record: BoardRecord;
  readonly frames: readonly Frame[];
  /** How many of its first moves are the main game's too. */
  readonly from: number;
}

/** A finished game, or a line that branches from it, being stepped through on a scene. */
export interface Playback {
  readonly scene: Scene;
  readonly game: Reel;
  readonly reel: ReadonlySignal<Reel>;
  /** How many moves of the reel have been made. */
  readonly position: ReadonlySignal<number>;
  readonly frame: ReadonlySignal<Frame>;
  readonly isPlaying: ReadonlySignal<boolean>;
  /** Pauses at a position, of another reel if one is given. */
  seek(position: number, reel?: Reel): void;
  /** From the end, it starts again. */
  play(): void;
  pause(): void;
}

export function createPlayback(game: Reel): Playback {
  const reel = signal(game);
  const position = signal(0);
  const frame = computed(() => reel.value.frames[position.value] as Frame);
  const isPlaying = signal(false);
  const scene = createScene(frame.peek().view);
  const lastPosition = (): number => reel.peek().frames.length - 1;
  let timer: ReturnType<typeof setTimeout>;

  function show(wanted: number, next = reel.peek()): void {
    const isOneOn = next === reel.peek() && wanted === position.peek() + 1;
    const target = Math.max(0, Math.min(wanted, next.frames.length - 1));
    batch(() => {
      reel.value = next;
      position.value = target;
      const { view, effect } = frame.peek();
      scene.show({ view, effect: isOneOn && target === wanted ? effect : { kind: 'none' } });
      if (effect.kind === 'slid') scene.pointers.value = { shift: effect.shift };
      if (effect.kind === 'banked') scene.pointers.value = { path: effect.meld.path };
    });
  }

  function pause(): void {
    clearTimeout(timer);
    isPlaying.value = false;
  }

  function playOn(waitMs: number): void {
    isPlaying.value = position.peek() < lastPosition();
    if (!isPlaying.peek()) return;
    timer = setTimeout(() => {
      show(position.peek() + 1);
      playOn(frame.peek().effect.kind === 'banked' ? BANK_MS : SHIFT_MS);
    }, waitMs);
  }

  return {
    scene,
    game,
    reel,
    position,
    frame,
    isPlaying,
    pause,
    seek(wanted, next) {
      pause();
      show(wanted, next);
    },
    play() {
      pause();
      if (position.peek() === lastPosition()) show(reel.peek().from);
      playOn(SHIFT_MS);
    },
  };
}
