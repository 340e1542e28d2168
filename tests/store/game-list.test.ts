import { expect, test, vi } from 'vitest';
import { freshTablePlay } from '../../src/games/table-play.ts';
import { listGames } from '../../src/store/game-list.ts';
import { openSave } from '../../src/store/saves.ts';
import { listUnfinished, removeSave } from '../../src/store/unfinished.ts';
import { everything, fillDisk, plantAll } from './fresh-store.ts';
import { played } from './played.ts';

const listedIds = async () => (await listGames(await listUnfinished())).map(({ slot }) => slot.id);

async function begin(game: 'maze' | 'table', id: string, moves: string[]) {
  const slot = { game, id, practice: true };
  vi.setSystemTime(Date.now() + 1000);
  await (await openSave(slot, { moves })).write({});
  return slot;
}

test('matches that the first release kept no note of are listed: those without a move, and those over', async () => {
  const { summary, play } = played('table', '2026-12-20');
  const save = { version: 1, revision: 1, hints: 0 };
  await plantAll({
    'practice/table/over': { ...save, begun: '2026-12-20', play, summary },
    'practice/table/seated': { ...save, begun: '2026-12-21', play: freshTablePlay('seated') },
    'practice/table/2026-12-20': { ...save, begun: '2026-12-22', play, summary },
    'practice/table/damaged': 'junk',
  });
  expect(await listedIds()).toEqual(['seated', 'over']);
});

test('games are listed once each, the last played first, whether or not storage took them', async () => {
  await begin('table', 'first', ['c']);
  await begin('maze', 'second', ['L1']);
  await begin('maze', 'untouched', []);
  await begin('table', 'third', []);
  fillDisk();
  await begin('table', 'unsaved', []);
  expect(await listedIds()).toEqual(['unsaved', 'third', 'second', 'first']);
});

test('a game that is removed leaves nothing behind', async () => {
  await removeSave(await begin('maze', 'lunch', ['L1']));
  expect(await everything()).toEqual([]);
});
