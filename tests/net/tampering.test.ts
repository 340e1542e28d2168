import { expect, test } from 'vitest';
import { HEARTBEAT_MS, LARGEST_GUEST_PACKET, LARGEST_HOST_PACKET } from '../../src/net/limits.ts';
import { hostTopicOf, pairWithGuest, pairWithHost, publicKeyOf } from '../../src/net/seal.ts';
import { newGuestPass } from '../../src/net/tables.ts';
import { forgeGuest, readAlong } from './support/forger.ts';
import { tableOf, tableOfThree } from './support/scenes.ts';
import type { Sent } from './support/simulation.ts';

const DRAW = { move: { id: 1, move: 'c', match: 1, count: 1 } };

/** It is Asha's turn, so that `DRAW` would be played if it were taken as hers. */
async function ashaToDraw() {
  const scene = await tableOfThree();
  const { host, asha, ben, storage, world } = scene;
  await scene.play(host, 'x');
  const state = () => ({
    saved: storage.table,
    fault: host.client.fault.value,
    knocks: host.client.knocks.value,
    shown: [host, asha, ben].map(({ client }) => [client.table.value, client.reaction.value]),
  });

  async function expectNoChangeFrom(mischief: () => unknown): Promise<void> {
    const before = state();
    await mischief();
    await world.wait(20);
    expect(state()).toEqual(before);
  }

  const toHost = (packet: Uint8Array) =>
    world.inject({ topic: hostTopicOf(storage.table.invitation), packet });
  const forgedAsha = forgeGuest(world, asha.pass);
  await forgedAsha.fetchTicket();

  /** Shows that it was only the mischief that was refused. */
  async function expectHonestDrawToCount(): Promise<void> {
    await forgedAsha.call(DRAW);
    expect(scene.moves()).toEqual(['x', 'c']);
  }

  return { ...scene, forgedAsha, toHost, expectNoChangeFrom, expectHonestDrawToCount };
}

const damaged = (packet: Uint8Array): Uint8Array[] =>
  [0, 31, 32, 60, packet.length - 1].flatMap((at) => [packet.with(at, packet[at]! ^ 1), packet.slice(0, at)]);

test('a move from the wrong seat, or against the rules, changes nothing', async () => {
  const { host, asha, ben, play, expectNoChangeFrom } = await ashaToDraw();
  await expectNoChangeFrom(async () => {
    expect(await play(ben, 'c')).toBe('not-your-turn');
    expect(await play(host, 'c')).toBe('not-your-turn');
    expect(await play(ben, 'n')).toBe('deal-not-over');
    expect(await play(asha, 'AS')).toBe('draw-first');
  });
});

test("a stranger who has the topic and the host's key, but no invitation, gets no answer", async () => {
  const { storage, world, toHost, expectNoChangeFrom } = await ashaToDraw();
  const pass = newGuestPass({ ...storage.table.invitation, secret: '0'.repeat(32) }, 'Stranger');
  const sent: Sent[] = [];
  world.watch((each) => sent.push(each));
  await expectNoChangeFrom(() => {
    toHost(forgeGuest(world, pass).sealed(DRAW));
    expect(sent).toEqual([]);
  });
});

test('someone who is only knocking can neither move nor see', async () => {
  const { knock, world, expectNoChangeFrom } = await ashaToDraw();
  const forged = forgeGuest(world, (await knock('Cara')).guest.pass);
  await forged.fetchTicket();
  await expectNoChangeFrom(() => forged.call({ ...DRAW, wantsTable: true, deal: { match: 1, deal: 0 } }));
  expect(forged.heard.flatMap(({ body }) => body ?? [])).toEqual(expect.arrayContaining([{ kind: 'full' }]));
  expect(JSON.stringify(forged.heard)).not.toContain('view');
});

test('a key that was shut out can neither move nor see', async () => {
  const { host, asha, forgedAsha, knock, act, world, expectNoChangeFrom } = await ashaToDraw();
  await act(host.client.admit((await knock('Asha again')).key, 1));
  const heard = readAlong(world, asha.pass);
  await expectNoChangeFrom(() => forgedAsha.call({ ...DRAW, wantsTable: true, reaction: 'sad' }));
  expect(heard.map(({ body }) => body)).toEqual([{ kind: 'shut-out' }]);
});

test("a guest who signs with another's key is not taken for them", async () => {
  const { ben, world, forgedAsha, toHost, expectNoChangeFrom } = await ashaToDraw();
  const forgedBen = forgeGuest(world, ben.pass);
  await forgedBen.fetchTicket();
  const packet = forgedBen.sealed(DRAW);
  packet.set(forgedAsha.sealed({}).subarray(0, 32));
  await expectNoChangeFrom(() => toHost(packet));
});

test('a damaged or oversized packet changes nothing', async () => {
  const { forgedAsha, toHost, expectNoChangeFrom, expectHonestDrawToCount } = await ashaToDraw();
  await expectNoChangeFrom(() => {
    for (const packet of damaged(forgedAsha.sealed(DRAW))) toHost(packet);
    toHost(new Uint8Array(200));
    toHost(forgedAsha.sealed({ ...DRAW, padding: 'x'.repeat(LARGEST_GUEST_PACKET) }));
  });
  await expectHonestDrawToCount();
});

test('a call that fits no schema changes nothing', async () => {
  const { forgedAsha, expectNoChangeFrom, expectHonestDrawToCount } = await ashaToDraw();
  const moves = [{ move: '?' }, { move: ['c'] }, { count: -1 }, { count: 0.5 }, { match: '1' }];
  const bodies = [
    null,
    'c',
    { reaction: '<b>' },
    ...moves.map((odd) => ({ move: { ...DRAW.move, ...odd } })),
  ];
  await expectNoChangeFrom(async () => {
    for (const body of bodies) await forgedAsha.call(body);
  });
  await expectHonestDrawToCount();
});

test('a guest who asks for the deal in play is given nothing', async () => {
  const { forgedAsha } = await ashaToDraw();
  await forgedAsha.call({ deal: { match: 1, deal: 0 } });
  expect(forgedAsha.heard.at(-1)?.body).toEqual({ kind: 'deal', match: 1, deal: 0, finished: null });
});

test('all that the relay ever carried, played again, changes nothing, even after everyone reloads', async () => {
  const { host, asha, ben, play, world, expectNoChangeFrom } = await ashaToDraw();
  const recording: Sent[] = [];
  world.watch((sent) => recording.push(sent));
  asha.reload();
  await world.wait(20);
  asha.client.react('wow');
  await play(asha, 'c');
  ben.client.react('sad');
  await world.wait(HEARTBEAT_MS);
  const recorded = [...recording];
  host.client.react('heart');
  await world.wait(HEARTBEAT_MS);
  const replay = () => [...recorded, ...recorded.toReversed()].forEach(world.inject);

  await expectNoChangeFrom(replay);
  for (const device of [host, asha, ben]) device.reload();
  await world.wait(HEARTBEAT_MS);
  await expectNoChangeFrom(replay);
});

test('a guest takes from the host nothing damaged, oversized or outside the schema, and nothing from a guest', async () => {
  const { asha, ben, storage, world, expectNoChangeFrom } = await ashaToDraw();
  const heard = readAlong(world, ben.pass);
  await world.until(() => heard.length > 0);
  const asHost = pairWithGuest(storage.table, publicKeyOf(ben.pass.privateKey))!;
  const toBen = (packet: Uint8Array) => world.inject({ topic: asHost.guestTopic, packet });
  let { serial } = heard.at(-1)!;
  const envelope = (body: unknown) => ({ ...heard.at(-1), serial: ++serial, body });
  const table = tableOf(ben);
  const tableWith = (odd: object) => ({
    kind: 'table',
    lobbyRevision: 9,
    finished: null,
    table: { ...table, ...odd },
  });
  const clap = { kind: 'reaction', seat: 0, reaction: 'clap' };

  await expectNoChangeFrom(() => {
    damaged(asHost.seal(envelope(clap))).forEach(toBen);
    toBen(asHost.seal(envelope({ ...clap, padding: 'x'.repeat(LARGEST_HOST_PACKET) })));
    toBen(asHost.seal(envelope(tableWith({ seat: 5 }))));
    toBen(asHost.seal(envelope(tableWith({ view: { ...table.view, hand: ['<img>'] } }))));
    for (const { pass } of [asha, ben]) toBen(pairWithHost(pass).seal(envelope(clap)).subarray(32));
  });
  toBen(asHost.seal(envelope(clap)));
  expect(ben.client.reaction.value).toEqual({ seat: 0, reaction: 'clap' });
});
