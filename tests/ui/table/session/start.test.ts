import { expect, test, vi } from 'vitest';
import { freshTablePlay } from '../../../../src/games/table-play.ts';
import { memorySave } from '../../../../src/store/memory-save.ts';
import { openSave } from '../../../../src/store/saves.ts';
import { go } from '../../../../src/ui/kit/page/navigation.ts';
import { allowsRejoining, createMatchStarter } from '../../../../src/ui/table/session/start.ts';

vi.mock('../../../../src/ui/kit/page/navigation.ts', () => ({ go: vi.fn() }));
vi.mock('../../../../src/ui/kit/loading/crash.ts', () => ({}));
vi.mock('../../../../src/store/saves.ts', { spy: true });

test('one screen starts one match, whether the second tap comes during the first or after it', async () => {
  vi.mocked(openSave).mockImplementation(async (slot, play) => memorySave(slot, play));
  const start = createMatchStarter();
  const setup = freshTablePlay('any');
  await Promise.all([start(setup), start(setup)]);
  await start(setup);
  expect(openSave).toHaveBeenCalledOnce();
  expect(go).toHaveBeenCalledOnce();
});

test('the switch for rejoining counts only in a pool', () => {
  expect(allowsRejoining({ rules: 'club', format: 'pool-201', rejoining: true })).toBe(true);
  expect(allowsRejoining({ rules: 'club', format: 'pool-201' })).toBe(false);
  expect(allowsRejoining({ rules: 'club', format: 'deals-3', rejoining: true })).toBe(false);
});
