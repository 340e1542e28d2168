import { expect, test } from 'vitest';
import type { AnyPlay } from '../../../../src/games/types.ts';
import { storeUnsaved } from '../../../../src/store/catch-up.ts';
import { addPendingMedal, listPendingMedals } from '../../../../src/store/pending-medals.ts';
import { readResult } from '../../../../src/store/results.ts';
import { openSave } from '../../../../src/store/saves.ts';
import { fillDisk } from '../../../store/fresh-store.ts';
import { played } from '../../../store/played.ts';
import '../../../store/referee.ts';

// After the referee, which takes the worker's place.
const { storePendingMedals } = await import('../../../../src/ui/board/medals/awards.ts');

test('a game finished while storage fails gets its medal once storage has caught up', async () => {
  const { slot, play, summary } = played('mini', '2026-12-21');
  const atPar = { ...summary, score: 0, shifts: 1, par: 1, cleared: true } as const;
  const full = fillDisk();
  await (await openSave<AnyPlay>(slot, { moves: [] })).write({ play }, atPar);
  await addPendingMedal({ mode: 'mini', id: slot.id });
  await storePendingMedals();

  full.mockRestore();
  await storeUnsaved();
  await storePendingMedals();
  expect(await readResult('mini', slot.id)).toMatchObject({ medal: 'crown' });
  expect(await listPendingMedals()).toEqual([]);
});
