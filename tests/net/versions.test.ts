import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { AWAY_MS, PROTOCOL_VERSION } from '../../src/net/limits.ts';
import type { GuestEnvelope } from '../../src/net/messages.ts';
import { hostTopicOf, pairWithGuest, pairWithHost, publicKeyOf, senderOf } from '../../src/net/seal.ts';
import { newGuestPass } from '../../src/net/tables.ts';
import { forgeGuest } from './support/forger.ts';
import { emptyLobby, tableOfThree } from './support/scenes.ts';

test.each([
  [PROTOCOL_VERSION + 1, 'host'],
  [PROTOCOL_VERSION - 1, 'guest'],
])(
  'a guest of version %i is named to the host, with who must update: the %s',
  async (version, mustUpdate) => {
    const { host, asha, play, moves, world } = await tableOfThree();
    await play(host, 'x');
    asha.client.close();
    const other = forgeGuest(world, asha.pass, version);
    await other.fetchTicket();
    await other.call({ wantsTable: true, move: { id: 1, move: 'c', match: 1, count: 1 } });
    expect(host.client.mismatches.value).toMatchObject([{ name: 'Asha', mustUpdate }]);
    expect(other.heard.at(-1)).toMatchObject({ version: PROTOCOL_VERSION, body: null });
    expect(moves()).toEqual(['x']);

    asha.reload();
    await world.wait(20);
    expect(host.client.mismatches.value).toEqual([]);
  },
);

test.each([
  [PROTOCOL_VERSION + 1, 'guest-must-update'],
  [PROTOCOL_VERSION - 1, 'host-must-update'],
])('a host of version %i shows as %s, until the versions agree', async (version, status) => {
  const { host, storage, open, world } = emptyLobby();
  host.client.close();
  const otherHost = world.network.openChannel(hostTopicOf(storage.table.invitation), {
    onConnection() {},
    onPacket(packet) {
      const pairing = pairWithGuest(storage.table, senderOf(packet))!;
      const { visit, serial } = pairing.open(packet) as GuestEnvelope;
      const envelope = {
        version,
        visit,
        ticket: '0'.repeat(24),
        heard: serial,
        serial,
        body: { kind: 'ended' },
      };
      otherHost.send(pairing.guestTopic, pairing.seal(envelope));
    },
  });
  const guest = open(newGuestPass(storage.table.invitation, 'Asha'));
  await world.wait(2 * AWAY_MS);
  expect(guest.client.status.value).toBe(status);

  otherHost.close();
  host.reload();
  await world.wait(AWAY_MS);
  expect(guest.client.status.value).toBe('knocking');
});

// If these changed, two releases could not even tell each other who must update.
test('topics and sealing are as first released', () => {
  const privateKey = '11'.repeat(32);
  const invitation = { hostKey: publicKeyOf(privateKey), secret: '22'.repeat(16), relay: null };
  const guest = pairWithHost({ invitation, privateKey: '33'.repeat(32), name: '' });
  const packet = hexToBytes(
    '3578ea23407b46e7b49d5d20c76946d92aeafd8efdb9ecb5d95814ac5fcbd3090c8a15d577618e2c663e0b211510b0',
  );
  expect(hostTopicOf(invitation)).toBe('shiftrummy/581552442a2cda185cff373b3b9d81e3');
  expect(guest.guestTopic).toBe('shiftrummy/0b0f56c17aeae2fdf0caf7b6996cf639');
  expect(guest.open(packet)).toBe('hello');
  expect(bytesToHex(guest.seal('hello'))).not.toBe(bytesToHex(guest.seal('hello')));
});
