import { type ReadonlySignal, signal } from '@preact/signals';

const MOVE_MS = 900;

/** A finished deal being stepped through. */
export interface DealPlayback {
  /** How many moves have been made. */
  readonly position: ReadonlySignal<number>;
  readonly isPlaying: ReadonlySignal<boolean>;
  /** Pauses at a position, or as near it as the deal goes, and answers where. */
  seek(position: number): number;
  /** From the end, it starts again. */
  play(): void;
  pause(): void;
}

export function createDealPlayback(last: number, start: number): DealPlayback {
  const position = signal(0);
  const isPlaying = signal(false);
  let timer: ReturnType<typeof setInterval> | undefined;

  function pause(): void {
    clearInterval(timer);
    isPlaying.value = false;
  }

  function seek(wanted: number): number {
    pause();
    position.value = Math.max(0, Math.min(wanted, last));
    return position.peek();
  }

  function advance(): void {
    position.value++;
    if (position.peek() === last) pause();
  }

  seek(start);
  return {
    position,
    isPlaying,
    seek,
    pause,
    play() {
      seek(position.peek() === last ? 0 : position.peek());
      isPlaying.value = true;
      timer = setInterval(advance, MOVE_MS);
    },
  };
}
