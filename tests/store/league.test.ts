import { expect, test } from 'vitest';
import { weekOf } from '../../src/daily/league.ts';
import { type FoundLink, findLinks } from '../../src/games/link/read.ts';
import { exportBackup } from '../../src/store/backup/export.ts';
import { EMPTY_REPORT } from '../../src/store/backup/merge.ts';
import { MOST_FRIENDS } from '../../src/store/league/filing.ts';
import { readFriends, removeFriend, renameFriend } from '../../src/store/league/friends.ts';
import { changeNickname, readOwnSender } from '../../src/store/league/sender.ts';
import { readWeek } from '../../src/store/league/week.ts';
import { openSave } from '../../src/store/saves.ts';
import { friendNames } from '../../src/ui/screens/friend/names.ts';
import { ASHA, firstVersionRoute, routeFrom } from '../games/links.ts';
import { everything, fillDisk, plant, plantAll, recordsUnder, wipe } from './fresh-store.ts';
import { played } from './played.ts';
import { importText } from './referee.ts';

// After the referee, which takes the worker's place.
const { filePasted } = await import('../../src/ui/screens/friend/file-pasted.ts');
const { openLink } = await import('../../src/ui/screens/friend/open-link.ts');

const TODAY = '2026-12-25';
const rummy = played('rummy', TODAY);
const table = played('table', TODAY).record;
const yesterday = played('rummy', '2026-12-24').record;
const BO = { id: 'Bo02', nickname: 'Bo' };

async function paste(...messages: string[]) {
  const chat = messages.map((route) => `[9:41] Beat this! https://example.org/${route}.`).join('\n');
  return (await filePasted(findLinks(chat) as FoundLink[], () => {})).fates;
}

const names = async () => [...friendNames(await readFriends()).values()];

/** Each friend's games this week, as `GAME DAY DISCLOSURE`. */
async function week() {
  const [, ...friends] = await readWeek(weekOf(TODAY), TODAY);
  return friends.map(({ games }) =>
    games.map(({ shared, disclosure }) => `${shared.game} ${shared.id} ${disclosure}`),
  );
}

test('a chat files each link under its sender, and pasting it again changes nothing', async () => {
  const day = routeFrom(ASHA, rummy.record, table);
  const chat = [routeFrom(ASHA, yesterday), day, routeFrom(BO, table), day];
  expect(await paste(...chat)).toEqual(['filed', 'filed', 'filed', 'filed']);
  expect(await names()).toEqual(['Asha', 'Bo']);
  expect((await week()).map((games) => games.length)).toEqual([3, 1]);

  const before = await everything();
  expect(await paste(...chat)).toEqual(['known', 'known', 'known', 'known']);
  expect(await everything()).toEqual(before);
});

test('a friend’s game is disclosed only as far as the player has played that game on that day', async () => {
  await plantAll(rummy.records);
  await paste(routeFrom(ASHA, yesterday), routeFrom(ASHA, rummy.record, table));
  expect(await week()).toEqual([['rummy 2026-12-24 medal', `rummy ${TODAY} all`, `table ${TODAY} nothing`]]);
});

test('a friend’s link cannot spoil a game that was finished while storage failed', async () => {
  const route = routeFrom(ASHA, rummy.record);
  fillDisk();
  expect(await openLink(route)).toMatchObject({ games: [{ spoils: true }] });
  await (await openSave(rummy.slot, rummy.play)).write({}, rummy.summary);
  expect(await openLink(route)).toMatchObject({ games: [{ spoils: false }], filings: 'failed' });
});

test('what cannot be filed is named, and stores nothing', async () => {
  const fates = await paste(
    routeFrom(await readOwnSender(), rummy.record),
    routeFrom(ASHA, played('rummy', 'lunch').record),
    firstVersionRoute(rummy.record),
    routeFrom(ASHA, played('rummy', '2026-12-28').record),
    routeFrom(ASHA, table, { ...rummy.record, moves: ['b2-c2-b2', 'end'] }),
    routeFrom(ASHA, { ...rummy.record, moves: ['L3'] }),
    routeFrom(ASHA, table).slice(0, -9),
    '#/s/3/later',
  );
  expect(fates).toEqual(['own', 'practice', 'noSender', 'future', 'broken', 'broken', 'broken', 'newer']);
  expect(await everything()).toEqual([]);
});

test('a second try at a deal does not take the place of the first', async () => {
  const second = played('rummy', TODAY, 2).record;
  expect(await paste(routeFrom(ASHA, rummy.record), routeFrom(ASHA, second))).toEqual(['filed', 'second']);
  const [, asha] = await readWeek([TODAY], TODAY);
  expect(asha!.games.map(({ shared }) => shared.moves)).toEqual([rummy.record.moves]);
});

test('friends who share a nickname, have none or take the player’s stay apart', async () => {
  const nicknames = ['Sam', 'sam', 'Sam (2)', '', '\u200b', 'You', '<b>x</b>'];
  await paste(...nicknames.map((nickname, place) => routeFrom({ id: `Sam${place}`, nickname }, table)));
  expect(await names()).toEqual([
    'Sam',
    'sam (2)',
    'Sam (2) (2)',
    'Friend',
    'Friend (2)',
    'You (2)',
    '<b>x</b>',
  ]);
});

test('a friend’s latest nickname is shown, unless the player has named them', async () => {
  await paste(routeFrom({ ...ASHA, nickname: 'Ash' }, table), routeFrom(ASHA, yesterday));
  expect(await names()).toEqual(['Ash']);
  await renameFriend(ASHA.id, ' Mum ');
  await paste(routeFrom(ASHA, rummy.record));
  expect(await names()).toEqual(['Mum']);
  await renameFriend(ASHA.id, '');
  expect(await names()).toEqual(['Asha']);
});

test('a full league takes its friends’ games and no new friend, until one is removed with their games', async () => {
  const senders = Array.from({ length: MOST_FRIENDS }, (_, place) => ({
    id: `Qz${place + 10}`,
    nickname: '',
  }));
  await paste(...senders.map((sender) => routeFrom(sender, rummy.record)));
  expect(await paste(routeFrom(BO, table), routeFrom(senders[0]!, table))).toEqual(['full', 'filed']);
  await removeFriend(senders[0]!.id);
  expect(JSON.stringify(await everything())).not.toContain(senders[0]!.id);
  expect(await paste(routeFrom(BO, table))).toEqual(['filed']);
  expect(await readFriends()).toHaveLength(MOST_FRIENDS);
});

test('a chat that storage cannot take whole is not filed at all', async () => {
  fillDisk(`league/friend/${BO.id}`);
  await expect(paste(routeFrom(ASHA, table), routeFrom(BO, table))).rejects.toThrow('Full');
  expect(await everything()).toEqual([]);
});

test('an unreadable day is passed over, and set aside when a link needs its place', async () => {
  await paste(routeFrom(ASHA, yesterday));
  await plant(`league/${TODAY}/${ASHA.id}`, 'junk');
  expect((await week())[0]).toHaveLength(1);
  expect(await paste(routeFrom(ASHA, table))).toEqual(['filed']);
  expect(await recordsUnder('aside')).toEqual(['junk']);
});

test('a backup carries the league and the player’s own signature, and merges with the league here', async () => {
  await changeNickname('Me');
  const own = await readOwnSender();
  await paste(routeFrom(ASHA, rummy.record, table), routeFrom(BO, yesterday));
  await renameFriend(ASHA.id, 'Mum');
  const { text } = await exportBackup();
  await wipe();
  await plant('league/sender/own', { id: 'Mine', nickname: '', otherIds: [] });
  await paste(routeFrom(ASHA, yesterday), routeFrom(ASHA, table), routeFrom(own, table));

  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, friends: 1, league: 2 });
  expect(await names()).toEqual(['Mum', 'Bo']);
  expect((await week()).map((games) => games.length)).toEqual([3, 1]);
  expect(await readOwnSender()).toEqual({ id: 'Mine', nickname: 'Me', otherIds: [own.id] });
  expect(await importText(text)).toEqual(EMPTY_REPORT);
});

test('a friend’s game that does not replay refuses an edited backup, and is set aside from a sealed one', async () => {
  await paste(routeFrom(ASHA, table));
  const key = `league/${TODAY}/${ASHA.id}`;
  const [filed] = (await recordsUnder(`league/${TODAY}`)) as { games: string[] }[];
  await plant(key, { ...filed, games: ['zzz', ...filed!.games] });
  const { text } = await exportBackup();
  await wipe();
  const edited = text.replace(/"checksum":"\w+",/, '');
  await expect(importText(edited)).rejects.toMatchObject({ fault: 'bad-game', message: key });
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, friends: 1, league: 1, alreadyAside: 1 });
});
