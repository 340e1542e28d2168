import { expect, test } from 'vitest';
import { COURSE_IDS } from '../../src/engine/mini/notation.ts';
import { freshTablePlay } from '../../src/games/table-play.ts';
import { exportBackup } from '../../src/store/backup/export.ts';
import { readCourse } from '../../src/store/course.ts';
import { changeSettings } from '../../src/store/settings.ts';
import { wellPlayed } from '../games/well-played.ts';
import { plantAll, recordsUnder, wipe } from './fresh-store.ts';
import { played } from './played.ts';
import { importText } from './referee.ts';

const DAY = '2026-12-24';
const COURSE_ID = COURSE_IDS[0]!;

function tableSave(key: string, options: object) {
  const play = { ...freshTablePlay(key.split('/')[2]!), moves: ['c'], ...options };
  return { [key]: { version: 1, revision: 1, begun: DAY, hints: 0, play } };
}

const FIRST_RELEASES = {
  ...played('rummy', DAY).records,
  ...played('maze', DAY).records,
  ...played('table', DAY).records,
  ...tableSave('practice/table/family', { rules: 'club', format: 'pool-101', rejoining: false }),
};

test('a backup of what the first release can read is version 1, and names nothing that would trouble it', async () => {
  await plantAll({ ...FIRST_RELEASES, 'phones/kitchen': { kept: 'a private key' } });
  changeSettings({ tutorialsOffered: ['mini', 'rummy'] });
  const { text } = await exportBackup();
  expect(JSON.parse(text)).toMatchObject({ version: 1, settings: { tutorialsOffered: ['rummy'] } });
  expect(text).not.toMatch(/"(mini|course|friends|league)"|private key/);
});

test.each([
  ['Twist', played('twist', DAY).records],
  ['Mini', played('mini', DAY).records],
  ['a daily deal under Club', tableSave('daily/table/2026-12-25', { rules: 'club' })],
  ['a pool with rejoining', tableSave('practice/table/pool', { format: 'pool-101', rejoining: true })],
  ['a match hosted across phones', tableSave('practice/table/hosted', { secret: 'ab'.repeat(32) })],
  [
    'a friend’s Twist',
    {
      [`challenge/twist/${DAY}`]: {
        ...played('twist', DAY).record,
        score: played('twist', DAY).summary.score,
      },
    },
  ],
  [
    'a friend',
    { 'league/friend/As01': { id: 'As01', nickname: 'Asha', nicknameDay: DAY, name: '', added: 1 } },
  ],
])('a backup with %s is version 2, and restores it', async (_, records) => {
  await plantAll({ ...FIRST_RELEASES, ...records });
  const contentsOf = (text: string) => ({ ...JSON.parse(text), exported: undefined });
  const { text } = await exportBackup();
  await wipe();
  await importText(text);
  expect(contentsOf(text)).toMatchObject({ version: 2, aside: [] });
  expect(contentsOf((await exportBackup()).text)).toEqual(contentsOf(text));
});

test('the course’s progress is in a backup, and its medals are worked out again', async () => {
  const clearing = { version: 1, id: COURSE_ID, moves: wellPlayed('mini', COURSE_ID).moves, medal: 'crown' };
  await plantAll({ [`course/mini/${COURSE_ID}`]: clearing });
  const { text } = await exportBackup();
  await wipe();
  const edited = text.replace(/"checksum":"\w+",/, '').replace('crown', 'gold');
  await expect(importText(edited)).rejects.toMatchObject({ fault: 'bad-game' });
  expect(await importText(text)).toMatchObject({ course: 1 });
  expect([JSON.parse(text).version, await readCourse(), await recordsUnder('aside')]).toEqual([
    2,
    { [COURSE_ID]: 'crown' },
    [],
  ]);
});
