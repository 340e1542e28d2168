import { expect, test, vi } from 'vitest';
import { read } from '../../src/store/database.ts';
import { changeSettings, loadSettings, settings } from '../../src/store/settings.ts';
import { plant } from './fresh-store.ts';

test('a setting that makes no sense falls back alone', async () => {
  await plant('settings', {
    theme: 'pink',
    sound: false,
    haptics: 'no',
    tutorialsOffered: ['chess'],
    extra: true,
  });
  await loadSettings();
  expect(settings.value).toMatchObject({ theme: 'auto', sound: false, haptics: true, tutorialsOffered: [] });
  expect(settings.value).not.toHaveProperty('extra');
});

test("a change keeps another tab's choices", async () => {
  await loadSettings();
  await plant('settings', { theme: 'dark' });
  changeSettings({ fourColour: true });
  expect(settings.value.fourColour).toBe(true);
  await vi.waitFor(async () => expect(await read('settings')).toEqual({ theme: 'dark', fourColour: true }));
});

test('the app starts even if storage never answers', async () => {
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Closed', 'InvalidStateError');
  });
  vi.spyOn(indexedDB, 'open').mockReturnValue({} as IDBOpenDBRequest);
  const started = vi.fn();
  void loadSettings().then(started);
  await vi.advanceTimersByTimeAsync(500);
  expect(started).toHaveBeenCalled();
});
