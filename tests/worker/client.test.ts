import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { callWorker, serve } from '../../src/worker/messages.ts';
import { call } from '../../src/worker/modules.ts';

type Behaviour = (...parameters: unknown[]) => unknown;

const silent: Behaviour = () => new Promise(() => {});
const doubling: Behaviour = (_module, _name, value) => Number(value) * 2;
const failing = (name: string) => () => Promise.reject(Object.assign(new Error('It failed.'), { name }));

/** A client whose workers, one after another, behave as given. */
async function clientOf(...behaviours: Behaviour[]) {
  const workers: { terminate: () => void }[] = [];
  vi.stubGlobal('self', globalThis);
  vi.stubGlobal('Worker', function startWorker() {
    const { port1, port2 } = new MessageChannel();
    serve(port2, behaviours[workers.length]!);
    const worker = Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
    workers.push(worker);
    return worker;
  });
  const { engine, whenWorkerFailsToLoad } = await import('../../src/worker/client.ts');
  // These workers answer any name.
  return {
    workers,
    whenWorkerFailsToLoad,
    sums: engine('board') as unknown as { double(value: number): Promise<number> },
  };
}

beforeEach(() => {
  vi.resetModules();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => vi.useRealTimers());

test('one worker answers call after call, and leaves no timer running', async () => {
  const { sums, workers } = await clientOf(doubling);
  expect([await sums.double(2), await sums.double(5)]).toEqual([4, 10]);
  expect([workers.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test('calls to a silent worker are all put to one new one', async () => {
  const { sums, workers } = await clientOf(silent, doubling);
  const answers = Promise.all([sums.double(1), sums.double(2)]);
  await vi.advanceTimersToNextTimerAsync();
  expect(await answers).toEqual([2, 4]);
  expect(workers).toHaveLength(2);
  expect(workers[0]!.terminate).toHaveBeenCalled();
});

test('a failure to load is tried again, but not for ever', async () => {
  const { sums, workers } = await clientOf(...Array(9).fill(failing('TypeError')));
  await expect(sums.double(1)).rejects.toThrow('It failed.');
  expect(workers).toHaveLength(4);
});

test('the engine’s own error is not tried again', async () => {
  const { sums, workers } = await clientOf(failing('EngineError'), doubling);
  await expect(sums.double(1)).rejects.toThrow('It failed.');
  expect(workers).toHaveLength(1);
});

test('failures to load while the connection is down use up no attempts', async () => {
  const { sums, whenWorkerFailsToLoad } = await clientOf(...Array(9).fill(failing('TypeError')), doubling);
  whenWorkerFailsToLoad(async () => true);
  expect(await sums.double(1)).toBe(2);
});

test('a search reports its progress by the port that it is handed', async () => {
  const { port1: page, port2: worker } = new MessageChannel();
  const reports = new MessageChannel();
  serve(worker, call);
  const firstReport = new Promise((hear) => {
    reports.port1.onmessage = ({ data }) => hear(data);
  });
  await callWorker(page, [
    'solver',
    'targets',
    { mode: 'maze', id: '2026-03-01', tight: false },
    reports.port2,
  ]);
  expect(await firstReport).toBeTypeOf('number');
  page.close();
  reports.port1.close();
});
