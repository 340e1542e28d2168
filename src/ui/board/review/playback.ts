import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { BoardRecord, Frame, Square } from '../../../engine/board/types.ts';
import { createScene, type Scene } from '../picture/scene.ts';

/** How long a position stays on show while playing: a meld needs longer than a shift. */
const SHIFT_MS = 750;
const TRACE_MS = 1300;

/** A game with every position in it: the deal, then one frame a move. */
export interface Timeline {
  readonly record: BoardRecord;
  readonly frames: readonly Frame[];
  /** How many of its first moves are the main game's too. */
  readonly from: number;
}

/** A finished game, or a line that branches from it, being stepped through on a scene. */
export interface Playback {
  readonly scene: Scene;
  readonly game: Timeline;
  readonly timeline: ReadonlySignal<Timeline>;
  /** How many moves of the timeline have been made. */
  readonly position: ReadonlySignal<number>;
  readonly frame: ReadonlySignal<Frame>;
  readonly isPlaying: ReadonlySignal<boolean>;
  /** Pauses at a position, of another timeline if one is given. */
  seek(position: number, timeline?: Timeline): void;
  /** From the end, it starts again. */
  play(): void;
  pause(): void;
}

export function createPlayback(game: Timeline): Playback {
  const timeline = signal(game);
  const position = signal(0);
  const frame = computed(() => timeline.value.frames[position.value] as Frame);
  const isPlaying = signal(false);
  const scene = createScene(frame.peek().view);
  const lastPosition = (): number => timeline.peek().frames.length - 1;
  let timer: ReturnType<typeof setTimeout>;

  /** A meld is shown as a trace before it is banked, as it was when it was played. */
  function comingTrace(): readonly Square[] | undefined {
    const effect = timeline.peek().frames[position.peek() + 1]?.effect;
    return effect?.kind === 'banked' ? effect.meld.path : undefined;
  }

  function show(wanted: number, next = timeline.peek()): void {
    const isOneOn = next === timeline.peek() && wanted === position.peek() + 1;
    const target = Math.max(0, Math.min(wanted, next.frames.length - 1));
    batch(() => {
      timeline.value = next;
      position.value = target;
      const { view, effect } = frame.peek();
      scene.show({ view, effect: isOneOn && target === wanted ? effect : { kind: 'none' } });
      scene.pointers.value = {
        shift: effect.kind === 'slid' ? effect.shift : undefined,
        path: comingTrace(),
      };
    });
  }

  function pause(): void {
    clearTimeout(timer);
    isPlaying.value = false;
  }

  function playOn(): void {
    isPlaying.value = position.peek() < lastPosition();
    if (!isPlaying.peek()) return;
    timer = setTimeout(
      () => {
        show(position.peek() + 1);
        playOn();
      },
      comingTrace() ? TRACE_MS : SHIFT_MS,
    );
  }

  show(0);
  return {
    scene,
    game,
    timeline,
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
      if (position.peek() === lastPosition()) show(timeline.peek().from);
      playOn();
    },
  };
}
