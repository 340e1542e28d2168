import { expect, test, vi } from 'vitest';
import { read } from '../../../src/store/database.ts';
import { openSave } from '../../../src/store/saves.ts';
import { createSaveKeeper } from '../../../src/ui/games/save-keeper.ts';
import '../../store/fresh-store.ts';

vi.mock('../../../src/ui/kit/feedback/announce.tsx', () => ({ announce() {} }));
vi.mock('../../../src/ui/kit/loading/crash.ts', () => ({
  reportCrash(error: unknown) {
    throw error;
  },
}));

const open = () => openSave({ game: 'maze', id: 'lunch', practice: true }, { moves: [] as string[] });

test('a move made on a position that the save has since left behind is refused, and the new one shown', async () => {
  const save = await open();
  const show = vi.fn();
  const keeper = createSaveKeeper(save, async ({ moves }) => moves, show);
  await keeper.read();
  await (await open()).write({ play: { moves: ['L1'] } });
  await save.refresh();

  expect(await keeper.store({ play: { moves: ['R2'] } })).toBe(false);
  expect(show.mock.calls).toEqual([[['L1']]]);
  expect(await read('practice/maze/lunch')).toMatchObject({ play: { moves: ['L1'] } });
  expect(await keeper.store({ play: { moves: ['L1', 'R2'] } })).toBe(true);
});
