import { expect, test } from 'vitest';
import { AWAY_MS, HEARTBEAT_MS, MOST_AT_DOOR, TICK_MS } from '../../src/net/limits.ts';
import { newGuestPass, tableIdOf } from '../../src/net/tables.ts';
import { emptyLobby, namesAt, tableOf, tableOfThree, viewOf } from './support/scenes.ts';

test('a guest sees nothing of the table until the host admits them', async () => {
  const { host, knock, act, world } = emptyLobby();
  const { guest, key } = await knock('Asha');
  await world.wait(HEARTBEAT_MS);
  expect(guest.client.status.value).toBe('knocking');
  expect(guest.client.table.value).toBeNull();

  await act(host.client.admit(key));
  expect(guest.client.status.value).toBe('seated');
  expect(tableOf(guest)).toMatchObject({ seat: 1, match: 0, view: null });
  expect(host.client.knocks.value).toEqual([]);
});

test('admitting someone twice gives them one seat', async () => {
  const { host, knock, act } = emptyLobby();
  const { key } = await knock('Asha');
  void host.client.admit(key);
  await act(host.client.admit(key));
  expect(namesAt(host)).toEqual(['Host', 'Asha']);
});

test('a name arrives without whatever could turn round the text beside it', async () => {
  const { host, open, storage, world } = emptyLobby();
  open(newGuestPass(storage.table.invitation, 'A\u2069\u202esha\nRao'));
  await world.until(() => host.client.knocks.value.length > 0);
  expect(host.client.knocks.value).toMatchObject([{ name: 'Asha Rao' }]);
});

test('a name arrives as the text that it is, cut to length', async () => {
  const { host, seat, storage } = emptyLobby();
  await seat('<b onclick=x>"&');
  expect(namesAt(host)).toEqual(['Host', '<b onclick=x>"&']);
  expect(newGuestPass(storage.table.invitation, ` ${'a'.repeat(15)}😀 `).name).toBe('a'.repeat(15));
});

test('a host who was away, sending the link, hears a knock on coming back', async () => {
  const { host, open, storage, world } = emptyLobby();
  host.client.close();
  const guest = open(newGuestPass(storage.table.invitation, 'Asha'));
  await world.wait(AWAY_MS + TICK_MS);
  expect(guest.client.status.value).toBe('host-away');

  host.reload();
  await world.wait(2 * TICK_MS);
  expect(host.client.knocks.value).toMatchObject([{ name: 'Asha' }]);
  expect(guest.client.status.value).toBe('knocking');
});

test('a knock is withdrawn when its guest goes', async () => {
  const { host, knock, world } = emptyLobby();
  const { guest } = await knock('Asha');
  guest.client.close();
  await world.wait(AWAY_MS + TICK_MS);
  expect(host.client.knocks.value).toEqual([]);
});

test('someone who is turned away is told, and stays out after both reload', async () => {
  const { host, knock, act, world } = emptyLobby();
  const { guest, key } = await knock('Asha');
  await act(host.client.decline(key));
  expect(guest.client.status.value).toBe('shut-out');

  host.reload();
  guest.reload();
  await world.wait(HEARTBEAT_MS);
  expect(guest.client.status.value).toBe('shut-out');
  expect(host.client.knocks.value).toEqual([]);
});

test('later seats move up when a guest leaves or is removed', async () => {
  const { host, seat, act, world } = emptyLobby();
  const [asha, ben, cara] = [await seat('Asha'), await seat('Ben'), await seat('Cara')];
  asha.client.leave();
  await world.wait(TICK_MS);
  await act(host.client.removeSeat(1));
  await act(host.client.removeSeat(0));
  expect(ben.client.status.value).toBe('shut-out');
  expect(namesAt(cara)).toEqual(['Host', 'Cara']);
  expect(tableOf(cara).seat).toBe(1);
});

test('removing a player twice at once spares the one who moves up', async () => {
  const { host, seat, act } = emptyLobby();
  await seat('Asha');
  await seat('Ben');
  void host.client.removeSeat(1);
  await act(host.client.removeSeat(1));
  expect(namesAt(host)).toEqual(['Host', 'Ben']);
});

test('a seventh is told that the table is full', async () => {
  const { host, knock, act } = emptyLobby();
  for (let bot = 0; bot < 6; bot++) await act(host.client.seatBot('easy'));
  const { guest, key } = await knock('Asha');
  await act(host.client.admit(key));
  expect(tableOf(host).seats).toHaveLength(6);
  expect(guest.client.status.value).toBe('full');
});

test('a host cannot start alone, nor start twice', async () => {
  const { host, seat, act } = emptyLobby();
  await act(host.client.start());
  expect(tableOf(host).view).toBeNull();

  await seat('Asha');
  void host.client.start();
  await act(host.client.start());
  expect(tableOf(host).match).toBe(1);
});

test('a change of rules whose message is lost still reaches a guest, and none is taken in mid-match', async () => {
  const { host, seat, start, act, world } = emptyLobby();
  const asha = await seat('Asha');
  const setup = { rules: 'club', format: 'pool-201', rejoining: true, allowsCoach: false } as const;
  world.lose(() => true);
  await act(host.client.changeSetup(setup));
  world.lose(() => false);
  await world.wait(HEARTBEAT_MS + TICK_MS);
  expect(tableOf(asha).setup).toEqual(setup);

  await start();
  await act(host.client.changeSetup({ ...setup, allowsCoach: true }));
  expect(tableOf(asha).setup).toEqual(setup);
  expect(viewOf(asha)).toMatchObject({ rules: 'club', format: 'pool-201', rejoining: true });
});

test('a crowd at the door waits its turn, and keeps out nobody who is playing', async () => {
  const { host, asha, guests, open, storage, play, world } = await tableOfThree();
  for (let each = 0; each <= MOST_AT_DOOR; each++) open(newGuestPass(storage.table.invitation, `${each}`));
  asha.reload();
  await play(host, 'c');
  expect(host.client.knocks.value).toHaveLength(MOST_AT_DOOR);
  expect(tableOf(asha).count).toBe(1);

  guests.at(-2)!.client.leave();
  await world.wait(2 * TICK_MS);
  expect(host.client.knocks.value.at(-1)?.name).toBe(`${MOST_AT_DOOR}`);
});

test("a table's id is its own, and shows nothing of the invitation", () => {
  const [one, other] = ['one', 'other'].map((seed) => emptyLobby({}, seed).storage.table.invitation);
  expect(tableIdOf(one!)).toMatch(/^t[\da-f]{16}$/);
  expect(tableIdOf(one!)).not.toBe(tableIdOf(other!));
  expect(JSON.stringify(one)).not.toContain(tableIdOf(one!).slice(1));
});
