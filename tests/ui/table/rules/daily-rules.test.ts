import { beforeEach, expect, test } from 'vitest';
import { freshTablePlay } from '../../../../src/games/table-play.ts';
import { keepChallenge } from '../../../../src/store/challenges.ts';
import { memorySave } from '../../../../src/store/memory-save.ts';
import { settings } from '../../../../src/store/settings.ts';
import { freshPlayFor, openingRules } from '../../../../src/ui/table/rules/daily-rules.ts';
import '../../../store/fresh-store.ts';

const DAY = '2026-12-25';
const slotOf = (id: string) => ({ game: 'table', id, practice: id !== DAY }) as const;
const classicSave = (id: string, moves: string[] = []) =>
  memorySave(slotOf(id), { ...freshTablePlay(id), moves });

beforeEach(() => {
  settings.value = { ...settings.value, tableRules: 'club' };
});

test('a day’s deal is Classic until the player chooses, and any other id always is', () => {
  expect(freshPlayFor(slotOf(DAY)).rules).toBe('club');
  expect(freshPlayFor(slotOf('deal-7')).rules).toBe('classic');
  settings.value = { ...settings.value, tableRules: null };
  expect(freshPlayFor(slotOf(DAY)).rules).toBe('classic');
});

test('a changed setting reaches a saved day until its first move, and never a match', async () => {
  expect(await openingRules(classicSave(DAY))).toBe('club');
  expect(await openingRules(classicSave(DAY, ['c']))).toBe('classic');
  expect(await openingRules(classicSave('deal-7'))).toBe('classic');
});

test('the rules of a friend’s link outrank the setting', async () => {
  await keepChallenge({ game: 'table', id: DAY, tight: false, moves: ['x'], score: 20 });
  expect(await openingRules(classicSave(DAY))).toBe('classic');
});
