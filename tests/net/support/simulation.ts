import { setImmediate as promisesSettled } from 'node:timers/promises';
import { chanceFrom } from '../../../src/engine/cards/chance.ts';
import type { ChannelListener, Clock, Network } from '../../../src/net/transport.ts';

/** What a match is played over: this simulation, or a real relay. */
export interface World {
  readonly network: Network;
  /** Lets time pass until the condition holds. Throws if that takes too long. */
  until(condition: () => unknown): Promise<void>;
}

export interface Weather {
  readonly lostPercent: number;
  readonly doubledPercent: number;
  /** Each copy of a packet takes its own time, so they overtake each other. */
  readonly longestDelayMs: number;
}

export const CALM: Weather = { lostPercent: 0, doubledPercent: 0, longestDelayMs: 0 };

export const STORM: Weather = { lostPercent: 20, doubledPercent: 10, longestDelayMs: 400 };

export interface Sent {
  readonly topic: string;
  readonly packet: Uint8Array;
}

const PATIENCE_MS = 120_000;

/** Time that jumps from one job to the next. */
function createTime() {
  const jobs: { readonly at: number; job: (() => void) | null }[] = [];
  let now = 0;

  const clock: Clock = {
    now: () => now,
    after(delay, job) {
      const entry: (typeof jobs)[number] = { at: now + delay, job };
      jobs.splice(jobs.findLastIndex(({ at }) => at <= entry.at) + 1, 0, entry);
      return () => {
        entry.job = null;
      };
    },
  };

  /** Answers whether the condition came to hold. */
  async function run(span: number, condition: () => unknown): Promise<boolean> {
    const end = now + span;
    for (await promisesSettled(); !condition(); await promisesSettled()) {
      const next = jobs[0] && jobs[0].at <= end ? jobs.shift() : undefined;
      now = next?.at ?? end;
      if (!next) return false;
      next.job?.();
    }
    return true;
  }

  return { clock, run };
}

/** A relay that drops, doubles, delays and reorders as its seed decides, in simulated time. */
export function simulate(seed: string, weather = CALM) {
  const chance = chanceFrom(seed);
  const { clock, run } = createTime();
  const listeners = new Map<ChannelListener, string>();
  const watchers: ((sent: Sent) => void)[] = [];
  let isLost = (_: Sent) => false;

  /** Passes a packet on, as whoever runs the relay could. */
  function inject({ topic, packet }: Sent): void {
    for (const [listener, heard] of listeners) if (heard === topic) listener.onPacket(packet);
  }

  function send(topic: string, packet: Uint8Array): void {
    const sent = { topic, packet };
    for (const watch of watchers) watch(sent);
    if (isLost(sent) || chance(100) < weather.lostPercent) return;
    const copies = chance(100) < weather.doubledPercent ? 2 : 1;
    for (let copy = 0; copy < copies; copy++)
      clock.after(chance(weather.longestDelayMs + 1), () => inject(sent));
  }

  const network: Network = {
    clock,
    openChannel(topic, listener) {
      listeners.set(listener, topic);
      clock.after(0, () => listeners.has(listener) && listener.onConnection('connected'));
      return { send, close: () => listeners.delete(listener) };
    },
  };

  return {
    network,
    inject,
    watch: (watcher: (sent: Sent) => void) => void watchers.push(watcher),
    /** From now on, loses the packets that this picks. */
    lose(pick: typeof isLost): void {
      isLost = pick;
    },
    wait: (span: number) => run(span, () => false),
    async until(condition: () => unknown): Promise<void> {
      if (!(await run(PATIENCE_MS, condition))) throw new Error(`Seed ${seed} never came to ${condition}.`);
    },
    /** Lets time pass until the promise is kept. */
    async finish<Result>(promise: Promise<Result>): Promise<Result> {
      let isSettled = false;
      const watched = promise.finally(() => {
        isSettled = true;
      });
      await Promise.all([this.until(() => isSettled), watched]);
      return promise;
    },
  };
}

/** Makes keys and shuffles follow from the seed too, so that a failure can be repeated. Answers a way to stop. */
export function seedSecrets(seed: string): () => void {
  const chance = chanceFrom(`secrets:${seed}`);
  Object.assign(crypto, { getRandomValues: (bytes: Uint8Array) => bytes.map(() => chance(256)) });
  return () => Reflect.deleteProperty(crypto, 'getRandomValues');
}
