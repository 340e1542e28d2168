import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { overallStreak } from '../../src/daily/streaks.ts';
import { findLinks } from '../../src/games/link/read.ts';
import type { Link } from '../../src/games/link/types.ts';
import { readChallenge } from '../../src/store/challenges.ts';
import { readCourse } from '../../src/store/course.ts';
import { setAsideCount } from '../../src/store/database.ts';
import { readOwnSender } from '../../src/store/league/sender.ts';
import { readWeek } from '../../src/store/league/week.ts';
import { readResultIndex } from '../../src/store/result-index.ts';
import { openSave } from '../../src/store/saves.ts';
import { loadSettings, settings } from '../../src/store/settings.ts';
import { listUnfinished } from '../../src/store/unfinished.ts';
import { plantAll, recordsUnder } from './fresh-store.ts';
import { importText, referee } from './referee.ts';

// Every later release must open these files. Add samples for a new version, and never change an old one.
const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');

test.each([
  ['database', () => plantAll(JSON.parse(sample('database-1.json')))],
  [
    'database without its ledger',
    () => plantAll({ ...JSON.parse(sample('database-1.json')), ledger: undefined }),
  ],
  ['backup with its accents decomposed', () => importText(sample('backup-1.json').normalize('NFD'))],
  ['backup', () => importText(sample('backup-1.json'))],
])('the version 1 %s opens', async (_, restore) => {
  await restore();
  const index = await readResultIndex();
  expect(index).toMatchObject({
    rummy: [
      { day: 71, score: 536, late: true },
      { day: 72, score: 848, medal: 'bronze', meld: 408 },
    ],
    maze: [{ day: 73, score: 570, medal: 'gold' }],
    table: [{ day: 74, score: 0, won: true }],
  });
  expect(overallStreak(index, 74)).toEqual({ current: 3, best: 3 });

  const unfinished = await listUnfinished();
  expect(unfinished).toHaveLength(3);
  for (const slot of unfinished) {
    const { play } = (await openSave(slot, { moves: [] })).current;
    expect(await referee.judgePlay(slot.game, play)).toBe('unfinished');
  }
  await loadSettings();
  expect(settings.value).toMatchObject({ theme: 'dark', fourColour: true });
  expect(await readChallenge({ game: 'rummy', id: 'lunch' })).toMatchObject({ score: 816 });
  expect([await recordsUnder('aside'), setAsideCount.value]).toEqual([['unreadable'], 0]);
});

const summariesOf = (links: Link[]) =>
  Promise.all(links.flatMap(({ games }) => games).map(referee.judgeRecord));

test('version 1 links open, and give the scores that they gave', async () => {
  expect(await summariesOf(findLinks(sample('links-1.txt')) as Link[])).toMatchObject([
    { game: 'rummy', score: 848, tight: false },
    { game: 'rummy', score: 816, tight: true },
    { game: 'maze', score: 570, won: true },
    { game: 'table', score: 0, opponentScore: 49, turns: 3, outcome: 'won' },
  ]);
});

test.each([
  ['database', () => plantAll(JSON.parse(sample('database-2.json')))],
  ['backup with its accents decomposed', () => importText(sample('backup-2.json').normalize('NFD'))],
  ['backup', () => importText(sample('backup-2.json'))],
])('the version 2 %s opens', async (_, restore) => {
  await restore();
  expect(await readResultIndex()).toMatchObject({
    mini: [{ day: 359, score: 0, medal: 'crown' }],
    twist: [{ day: 359, score: 1640 }],
    table: [{ day: 359, score: 7, club: true }],
  });
  expect(await readCourse()).toEqual({ 'course-1': 'crown' });

  const match = async (id: string) =>
    (await openSave({ game: 'table', id, practice: true }, { moves: [] })).current.play;
  expect(await match('pool')).toMatchObject({ rejoining: true });
  expect(await referee.judgePlay('table', await match('hosted'))).toMatchObject({ game: 'table' });

  const [, ...friends] = await readWeek(['2026-12-24', '2026-12-25'], '2026-12-25');
  expect(friends).toMatchObject([
    { friend: { nickname: 'आशा' }, games: { length: 5 } },
    { friend: { name: 'Neighbour' }, games: { length: 1 } },
  ]);
  expect(await readOwnSender()).toMatchObject({ nickname: 'Zoë' });
  expect(await readChallenge({ game: 'table', id: '2026-12-25' })).toMatchObject({
    club: true,
    friend: 'आशा',
  });
  expect([await recordsUnder('aside'), setAsideCount.value]).toEqual([[], 0]);
});

test('version 2 links open, and give the senders and scores that they gave', async () => {
  const links = findLinks(sample('links-2.txt')) as Link[];
  expect(links).toMatchObject([
    { sender: { id: 'k3Zp', nickname: 'आशा' }, id: '2026-12-25', practice: false },
    { sender: { id: '9aQx', nickname: '' }, id: '2026-12-24', practice: false },
    { id: 'lunch', practice: true },
  ]);
  expect(links[0]!.games.map(({ hints }) => hints)).toEqual([0, 2, 0, 0, 0]);
  expect(await summariesOf(links)).toMatchObject([
    { game: 'mini', shifts: 3, cleared: true },
    { game: 'rummy', score: 3792, tight: false },
    { game: 'twist', score: 1640 },
    { game: 'maze', score: 570, won: true },
    { game: 'table', score: 7, turns: 19, club: true },
    { game: 'table', opponentScore: 28, outcome: 'won' },
    { game: 'rummy', score: 816, tight: true },
  ]);
});

test.each([
  [['x'], { outcome: 'first-drop', score: 20, turns: 0 }],
  [['o', 'KS', 'c', 'KH', 'x'], { outcome: 'middle-drop', score: 40, turns: 1 }],
])('the table deal %j ends as %j', async (moves, summary) => {
  expect(await referee.judgeRecord({ game: 'table', id: '2026-03-15', tight: false, moves })).toMatchObject(
    summary,
  );
});
