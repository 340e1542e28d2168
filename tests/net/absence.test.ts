import { expect, test } from 'vitest';
import { AWAY_MS, HEARTBEAT_MS, TICK_MS } from '../../src/net/limits.ts';
import { hostTopicOf } from '../../src/net/seal.ts';
import type { Device } from './support/party.ts';
import { namesAt, tableOf, tableOfThree, viewOf } from './support/scenes.ts';

const presenceAt = (device: Device) => tableOf(device).seats.map(({ isPresent }) => isPresent);

test('the others are told who is away, and a guest comes back to the same hand', async () => {
  const { host, asha, ben, world } = await tableOfThree();
  const { hand } = viewOf(asha);
  asha.client.close();
  await world.wait(AWAY_MS + TICK_MS);
  for (const other of [host, ben]) expect(presenceAt(other)).toEqual([true, false, true]);

  asha.reload();
  await world.wait(20);
  expect(viewOf(asha).hand).toEqual(hand);
  for (const other of [host, ben]) expect(presenceAt(other)).toEqual([true, true, true]);
});

test('there is no turn timer: a move made while the host is away is played when it returns', async () => {
  const { host, asha, play, moves, world } = await tableOfThree();
  await play(host, 'x');
  host.client.close();
  const answer = asha.client.play('c');
  await world.wait(60_000);
  expect(asha.client.status.value).toBe('host-away');
  expect(await asha.client.play('o')).toBe('move-pending');

  host.reload();
  const returnedAt = world.network.clock.now();
  expect(await world.finish(answer)).toBeNull();
  expect(world.network.clock.now() - returnedAt).toBeLessThan(2 * TICK_MS);
  expect(moves()).toEqual(['x', 'c']);
  expect(viewOf(asha).hand).toHaveLength(14);
});

test('a move is played once though the host dies between saving it and answering', async () => {
  const { host, asha, play, moves, world } = await tableOfThree();
  await play(host, 'x');
  const answer = asha.client.play('c');
  await world.until(() => moves().length === 2);
  expect(tableOf(asha).count).toBe(1);
  host.reload();
  expect(await world.finish(answer)).toBeNull();
  expect(moves()).toEqual(['x', 'c']);
});

test('a guest who missed moves catches up, and is not told of them as if they had just been made', async () => {
  const { host, ben, play, storage, world } = await tableOfThree();
  world.lose(({ topic }) => topic !== hostTopicOf(storage.table.invitation));
  await play(host, 'c');
  await play(host, viewOf(host).hand[0]!);
  world.lose(() => false);
  await world.wait(HEARTBEAT_MS + TICK_MS);
  expect(tableOf(ben)).toMatchObject({ count: 2, events: [] });
});

test('a move that cannot be saved is shown to nobody, and the last save stands', async () => {
  const { host, asha, play, storage, world } = await tableOfThree();
  const { hand } = viewOf(host);
  storage.isFull = true;
  expect(await play(host, 'c')).toBe('not-seated');
  expect(host.client.fault.value?.cause).toEqual(new Error('The disk is full.'));
  expect(tableOf(asha).count).toBe(0);

  storage.isFull = false;
  host.reload();
  await world.wait(TICK_MS);
  expect(viewOf(host).hand).toEqual(hand);
});

test('two tabs of one guest both follow the table, and only the first of their moves counts', async () => {
  const { host, asha, open, play, moves, world } = await tableOfThree();
  const secondTab = open(asha.pass);
  await play(host, 'x');
  const answers = Promise.all([asha.client.play('c'), secondTab.client.play('o')]);
  expect(await world.finish(answers)).toEqual([null, 'stale']);
  expect(moves()).toEqual(['x', 'c']);
  expect(viewOf(secondTab)).toEqual(viewOf(asha));
});

test('a seat goes to the same person in another browser, with its hand, and the old key is shut out', async () => {
  const { host, asha, knock, act, play } = await tableOfThree();
  const { hand } = viewOf(asha);
  const { guest: again, key } = await knock('Asha again');
  await act(host.client.admit(key));
  expect(again.client.status.value).toBe('full');

  await act(host.client.admit(key, 1));
  expect(viewOf(again).hand).toEqual(hand);
  expect(asha.client.status.value).toBe('shut-out');
  expect(asha.client.table.value).toBeNull();
  await play(host, 'x');
  expect(await play(again, 'c')).toBeNull();
});

test('a bot takes over a seat in mid-turn under its name, and can hand it back', async () => {
  const { host, asha, ben, knock, act, play, world } = await tableOfThree();
  await play(host, 'x');
  await play(asha, 'c');
  asha.client.leave();
  await act(host.client.seatBot('medium', 1));
  await world.until(() => viewOf(ben).turn === 2);
  expect(tableOf(ben).seats[1]).toEqual({ name: 'Asha', level: 'medium', isPresent: true });

  const { guest: back, key } = await knock('Asha');
  await act(host.client.admit(key, 1));
  expect(tableOf(back).seats[1]).toEqual({ name: 'Asha', level: null, isPresent: true });
});

test("the host's seat is never handed over, and no seat is removed in mid-match", async () => {
  const { host, knock, act } = await tableOfThree();
  const { key } = await knock('Cara');
  await act(host.client.admit(key, 0));
  await act(host.client.seatBot('easy', 0));
  await act(host.client.removeSeat(2));
  expect(namesAt(host)).toEqual(['Host', 'Asha', 'Ben']);
  expect(tableOf(host).seats[0]?.level).toBeNull();
});

test('guests are told when the host ends the table, and keep what they last saw', async () => {
  const { host, asha, world } = await tableOfThree();
  host.client.end();
  await world.wait(AWAY_MS + TICK_MS);
  expect(asha.client.status.value).toBe('ended');
  expect(viewOf(asha).hand).toHaveLength(13);
  expect(await asha.client.play('c')).toBe('not-seated');
});
