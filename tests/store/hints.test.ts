import { expect, test } from 'vitest';
import { countHint } from '../../src/store/hints.ts';
import { openSave } from '../../src/store/saves.ts';
import './fresh-store.ts';

const slot = { game: 'rummy', id: '2026-12-25', practice: false } as const;

/** Opens the game afresh, as a reload does, and asks for a hint after these moves. */
async function askAfter(moves: string[], rules = 'rummy') {
  const save = await openSave(slot, { moves });
  await save.write({ play: { moves } });
  await save.write(countHint(save.current, rules) ?? {});
  return save.current.hints;
}

test('a position is counted once, through reloads and slips taken back', async () => {
  expect(await askAfter([])).toBe(1);
  expect(await askAfter([])).toBe(1);
  expect(await askAfter(['L3'])).toBe(2);
  expect(await askAfter([])).toBe(2);
  expect(await askAfter([], 'rummy-tight')).toBe(3);
});
