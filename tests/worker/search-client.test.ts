import { setImmediate as turnOfTheLoop } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { finishedDeal } from '../../src/engine/table/finished.ts';
import { dailyRecord } from '../../src/engine/table/notation.ts';
import { search } from '../../src/worker/search-client.ts';

/** Each worker that was started, with the means to play its part. */
const workers = vi.hoisted(() => [] as ReturnType<typeof fakeWorker>[]);

const progress = vi.fn();

function fakeWorker() {
  return Object.assign(new EventTarget(), {
    terminate: vi.fn(),
    answer: (_: unknown) => {},
    fail: (_: unknown) => {},
    report: async (_: number) => {},
    port: undefined as MessagePort | undefined,
  });
}

/** Resolves once the page has heard it. */
async function reportBy(port: MessagePort, share: number) {
  const heard = progress.mock.calls.length;
  port.postMessage(share);
  while (progress.mock.calls.length === heard) await turnOfTheLoop();
}

vi.mock('../../src/worker/client.ts', async (original) => ({
  ...(await original<object>()),
  startThread() {
    const worker = fakeWorker();
    workers.push(worker);
    function call(...parameters) {
      const port = parameters.at(-1);
      return new Promise((answer, fail) =>
        Object.assign(worker, { answer, fail, port, report: (share) => reportBy(port, share) }),
      );
    }
    return { worker, call };
  },
}));

function begin(name: 'hint' | 'review' = 'review') {
  const stopper = new AbortController();
  const record = { mode: 'maze', id: 'any', tight: false, moves: [] } as const;
  return {
    stopper,
    answer: search('solver', name, [record], { signal: stopper.signal, onProgress: progress }),
  };
}

beforeEach(() => {
  workers.length = 0;
  progress.mockClear();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});

afterEach(() => {
  for (const worker of workers) expect(worker.terminate).toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
});

test('progress is passed on until the answer', async () => {
  const { answer } = begin();
  await workers[0]!.report(0.5);
  workers[0]!.answer([]);
  expect(await answer).toEqual([]);
  expect(progress.mock.calls).toEqual([[0], [0.5]]);
});

test.each(['answered', 'cancelled'])(
  'a search that is %s closes the channel of its reports',
  async (ending) => {
    const { answer, stopper } = begin();
    const closed = new Promise((resolve) => workers[0]!.port!.addEventListener('close', resolve));
    if (ending === 'answered') workers[0]!.answer([]);
    else stopper.abort();
    await Promise.allSettled([answer]);
    await expect(closed).resolves.toMatchObject({ type: 'close' });
  },
);

test('a hint does not wait for a search that began before it', async () => {
  const [long, hint] = [begin(), begin('hint')];
  workers[1]!.answer(null);
  expect(await hint.answer).toBeNull();
  expect(workers[0]!.terminate).not.toHaveBeenCalled();
  workers[0]!.answer([]);
  await long.answer;
});

test('cancelling ends the worker and starts no other', async () => {
  const { answer, stopper } = begin();
  stopper.abort();
  await expect(answer).rejects.toMatchObject({ name: 'AbortError' });
  expect(workers).toHaveLength(1);
});

test('a slow search lives as long as it reports, and a silent one is begun again', async () => {
  const { answer } = begin();
  for (let report = 0; report < 10; report++) {
    await vi.advanceTimersByTimeAsync(9000);
    await workers[0]!.report(report / 10);
  }
  expect(workers).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(10_000);
  workers[1]!.answer([]);
  expect(await answer).toEqual([]);
});

test('a worker that never loads is given up after three attempts', async () => {
  const failure = expect(begin().answer).rejects.toThrow('The solver did not answer review.');
  for (let attempt = 0; attempt < 3; attempt++) {
    workers[attempt]!.dispatchEvent(new Event('error'));
    await vi.advanceTimersByTimeAsync(0);
  }
  await failure;
  expect(workers).toHaveLength(3);
});

test('a fault in the engine is not asked for again', async () => {
  const { answer } = begin();
  workers[0]!.fail(Object.assign(new Error('No such deal'), { name: 'EngineError' }));
  await expect(answer).rejects.toThrow('No such deal');
  expect(workers).toHaveLength(1);
});

test('a question that reports no progress is also put to a new worker if the first has died', async () => {
  const answer = search('coach', 'review', [finishedDeal(dailyRecord('any', ['x']), 0), [0]]);
  await vi.advanceTimersByTimeAsync(10_000);
  workers[1]!.answer([]);
  expect(await answer).toEqual([]);
});
