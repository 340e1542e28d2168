import { expect, test, vi } from 'vitest';
import { createDealPlayback } from '../../../../src/ui/table/replay/playback.ts';

test('plays to the end and stops, starts again from there, and pauses wherever it is sent', () => {
  vi.useFakeTimers();
  const { position, isPlaying, play, seek } = createDealPlayback(3, 2);
  play();
  play();
  vi.runAllTimers();
  expect([position.value, isPlaying.value]).toEqual([3, false]);
  play();
  vi.advanceTimersToNextTimer();
  expect([position.value, isPlaying.value]).toEqual([1, true]);
  expect([seek(9), seek(-1), vi.getTimerCount()]).toEqual([3, 0, 0]);
  vi.useRealTimers();
});
