import { expect, test } from 'vitest';
import { read } from '../../../../src/store/database.ts';
import { openSave } from '../../../../src/store/saves.ts';
import { adoptRules } from '../../../../src/ui/screens/friend/adopt-rules.ts';
import { everything } from '../../../store/fresh-store.ts';
import { freshBoard, played } from '../../../store/played.ts';

const DAY = '2026-12-25';
const { slot, record } = played('rummy', DAY);
const fresh = freshBoard('rummy', DAY);
const stored = async () => (await openSave(slot, fresh)).current.play;

test('a daily game with no move takes the rules of each link, and none of its moves', async () => {
  await adoptRules(slot, { ...record, tight: true });
  expect(await stored()).toEqual({ ...fresh, tight: true });
  await adoptRules(slot, record);
  expect(await stored()).toEqual(fresh);
});

test('a game that has been begun is left as it is', async () => {
  const begun = { ...fresh, moves: ['L2'] };
  await (await openSave(slot, fresh)).write({ play: begun });
  await adoptRules(slot, { ...record, tight: true });
  expect(await stored()).toEqual(begun);
});

test('the daily table takes the rules of each link, whichever the player usually chooses', async () => {
  const friends = played('table', DAY);
  const storedRules = async () => Object(await read(`daily/table/${DAY}`)).play.rules;
  await adoptRules(friends.slot, friends.record);
  expect(await storedRules()).toBe('classic');
  await adoptRules(friends.slot, { ...friends.record, club: true });
  expect(await storedRules()).toBe('club');
});

test.each(['rummy', 'maze'] as const)('an ordinary %s link stores no game', async (game) => {
  const friends = played(game, DAY);
  await adoptRules(friends.slot, friends.record);
  expect(await everything()).toEqual([]);
});
