import { type ReadonlySignal, signal } from '@preact/signals';
import type { SearchOptions } from '../../../worker/search-client.ts';

type JobState = 'stopped' | 'running' | 'failed' | 'done';

/** A long search as a screen sees it. */
export interface Job<Answer> {
  readonly state: ReadonlySignal<JobState>;
  /** How much is done, from 0 to 1. */
  readonly share: ReadonlySignal<number>;
  readonly answer: ReadonlySignal<Answer | undefined>;
  /** Starts it, unless it is running or done. Resolves when it ends, with no answer if it was stopped or failed. */
  run(): Promise<Answer | undefined>;
  stop(): void;
}

export function createJob<Answer>(work: (options: SearchOptions) => Promise<Answer>): Job<Answer> {
  const state = signal<JobState>('stopped');
  const share = signal(0);
  const answer = signal<Answer>();
  let stopper: AbortController | undefined;
  let latestRun: Promise<Answer | undefined>;

  function onProgress(done: number): void {
    share.value = done;
  }

  async function start(stopped: AbortSignal): Promise<Answer | undefined> {
    state.value = 'running';
    try {
      const found = await work({ signal: stopped, onProgress });
      if (stopped.aborted) return undefined;
      answer.value = found;
      state.value = 'done';
    } catch (error) {
      if (stopped.aborted) return undefined;
      console.error(error);
      state.value = 'failed';
    }
    return answer.peek();
  }

  return {
    state,
    share,
    answer,
    run() {
      if (state.peek() === 'stopped' || state.peek() === 'failed') {
        stopper = new AbortController();
        latestRun = start(stopper.signal);
      }
      return latestRun;
    },
    stop() {
      if (state.peek() !== 'running') return;
      stopper?.abort();
      // Its reason has a stack trace, which would keep alive the screen that stopped it.
      stopper = undefined;
      state.value = 'stopped';
    },
  };
}
