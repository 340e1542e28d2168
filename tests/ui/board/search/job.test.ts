import { expect, test, vi } from 'vitest';
import { createJob } from '../../../../src/ui/board/search/job.ts';

test('everyone who runs a job shares one search', async () => {
  const work = vi.fn(async () => 7);
  const job = createJob(work);
  expect(await Promise.all([job.run(), job.run()])).toEqual([7, 7]);
  job.stop();
  expect([await job.run(), job.state.value, work.mock.calls.length]).toEqual([7, 'done', 1]);
});

test('the late end of a stopped run does not disturb the next one', async () => {
  const endings: ((answer: string) => void)[] = [];
  const job = createJob(() => new Promise<string>((resolve) => endings.push(resolve)));
  const first = job.run();
  job.stop();
  const second = job.run();
  endings[0]!('stale');
  expect([await first, job.state.value]).toEqual([undefined, 'running']);
  endings[1]!('fresh');
  expect([await second, job.answer.value]).toEqual(['fresh', 'fresh']);
});

test('a job that failed can be run again', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const job = createJob(vi.fn().mockRejectedValueOnce(new Error('dead')).mockResolvedValue(7));
  expect([await job.run(), job.state.value]).toEqual([undefined, 'failed']);
  expect(logged).toHaveBeenCalledOnce();
  expect(await job.run()).toBe(7);
});
