import { expect, test, vi } from 'vitest';
import { stayAwake } from '../../../../src/ui/table/phones/session/stay-awake.ts';

const page = Object.assign(new EventTarget(), { hidden: false });
vi.stubGlobal('document', page);

test('the screen is held again on coming back, and let go on leaving the table', async () => {
  const release = vi.fn();
  const request = vi.fn(async () => ({ release }));
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const stop = stayAwake();
  page.dispatchEvent(new Event('visibilitychange'));
  stop();
  page.dispatchEvent(new Event('visibilitychange'));
  await vi.waitFor(() => expect(release).toHaveBeenCalledTimes(2));
  expect(request.mock.calls).toEqual([['screen'], ['screen']]);
});
