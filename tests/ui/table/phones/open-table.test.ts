// First, since it stands in for the relay and the worker.
import './gather.ts';
import { expect, test, vi } from 'vitest';
import { recordOf, type TablePlay } from '../../../../src/games/table-play.ts';
import type { HostedTable } from '../../../../src/net/types.ts';
import { exportBackup } from '../../../../src/store/backup/export.ts';
import { read } from '../../../../src/store/database.ts';
import { listGames } from '../../../../src/store/game-list.ts';
import { claimTable, listTables, type StoredTable } from '../../../../src/store/phone-tables.ts';
import { openTable, quitTable } from '../../../../src/ui/table/phones/session/open-table.ts';
import { matchTrouble } from '../../../../src/ui/table/phones/session/trouble.ts';
import { fillDisk, plant, wipe } from '../../../store/fresh-store.ts';
import { importText } from '../../../store/referee.ts';

import { dropOut, gather, openAs, playTurn, setRelay, sitAt, until } from './gather.ts';

const storedTable = async () => (await read('phones/Hari')) as StoredTable & { kept: HostedTable };

const plain = (text = '') => text.replace(/\p{Bidi_Control}/gu, '');

test('a match is no save and in no backup until it is over, and then comes back without any key', async () => {
  const { players } = await gather();
  await playTurn(players[0]);
  const { privateKey, record } = (await storedTable()).kept;
  expect(await listGames([])).toEqual([]);
  expect((await exportBackup()).text).not.toContain(record!.secret);

  await dropOut(players, 0);
  const finished = (await storedTable()).kept.record!;
  const { text } = await exportBackup();
  expect(text).not.toContain(privateKey);
  await wipe();
  await importText(text);
  const [restored] = await listGames([]);
  expect(recordOf(restored!.save.play as TablePlay)).toEqual(finished);
  expect(restored!.save.summary).toMatchObject({ outcome: 'won' });
});

test('a second tab takes the table, and the first stops', async () => {
  const [first] = (await gather()).players;
  await first.session.draw('closed');
  const second = await sitAt(await openAs('host', 'Hari'));
  await until(() => first.open.stop.value);
  expect(first.open.stop.value).toBe('other-tab');
  expect(second.view()).toEqual(first.view());
});

test('a tab that slept through losing the table cannot deal', async () => {
  const [first] = (await gather()).players;
  await claimTable('Hari');
  await first.session.draw('closed');
  expect(first.open.stop.value).toBe('other-tab');
  expect((await storedTable()).kept.record!.moves).toEqual([]);
});

test('a move that cannot be saved stops the table, and nobody sees it', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const [hari, asha] = (await gather()).players;
  const disk = fillDisk('phones/Hari');
  await hari.session.draw('closed');
  disk.mockRestore();
  expect(hari.open.stop.value).toBe('failed');
  expect(asha.session.live.value.count).toBe(0);
  expect((await sitAt(await openAs('host', 'Hari'))).view()).toEqual(hari.view());
});

test('a damaged match is left as it is, and never dealt afresh', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const [hari] = (await gather()).players;
  await hari.session.draw('closed');
  hari.open.close();
  const stored = await storedTable();
  const record = stored.kept.record!;

  const drawnTwice = { ...stored.kept, record: { ...record, moves: [...record.moves, ...record.moves] } };
  await plant('phones/Hari', { ...stored, kept: drawnTwice });
  const open = await openAs('host', 'Hari');
  await until(() => open.stop.value === 'failed');
  expect((await storedTable()).kept).toEqual(drawnTwice);

  const withoutSecret = { ...stored.kept, record: { ...record, secret: undefined } };
  await plant('phones/Hari', { ...stored, kept: withoutSecret });
  expect(await openTable('Hari')).toBe('unreadable');
  expect((await storedTable()).kept).toEqual(withoutSecret);
  expect(await openTable('Nobody')).toBe('missing');
});

test('each device lists the table as it stands, until the host closes it', async () => {
  const [hari, asha] = (await gather()).players;
  const listed = { stage: 'playing', names: ['Hari', 'Asha', 'Ravi'] };
  expect(await listTables()).toMatchObject([listed, listed, listed]);
  await quitTable(hari.open);
  await until(async () => (await listTables()).length === 0);
  expect(matchTrouble(asha.open)?.text).toBe('The host has closed the table.');
});

test('the players are told who is away, who knocks, and which relay does not answer', async () => {
  const { players, knock } = await gather();
  const [hari, asha, ravi] = players;
  expect(matchTrouble(asha.open)).toBeNull();
  await quitTable(ravi.open);
  await until(() => matchTrouble(asha.open));
  expect(plain(matchTrouble(asha.open)?.text)).toBe('Away: Ravi');

  const { guest, key } = await knock('Ravi', 'another browser');
  expect(plain(matchTrouble(hari.open)?.text)).toBe('Ravi is knocking.');
  await hari.open.client.admit(key, 2);
  expect((await sitAt(guest)).view()).toEqual(ravi.view());
  expect(matchTrouble(asha.open)).toBeNull();

  setRelay('unreachable');
  expect(matchTrouble(hari.open)?.text).toContain('The relay at example.org does not answer');
});
