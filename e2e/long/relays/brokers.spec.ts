import { expect } from '@playwright/test';
import { createParty } from '../../../tests/net/support/party.ts';
import { playOut } from '../../../tests/net/support/play.ts';
import { networkThrough, worldThrough } from '../../../tests/net/support/real-world.ts';
import { startMosquitto, startNatsCluster } from './recipes.ts';
import { type Service, test } from './sandbox.ts';

type Broker = Service & { readonly address: string };

/** Plays a match with each seat on the given broker, restarting those of the given seats in mid-deal. */
async function playThrough(brokers: Broker[], restartedSeats: number[]): Promise<void> {
  const world = worldThrough(brokers[0]!.address);
  const party = createParty(world, { format: 'deals-3' });
  const restarts = [...restartedSeats];
  let restartedAt = 0;

  try {
    for (const [index, { address }] of brokers.slice(1).entries()) {
      await party.seat(`Guest ${index + 1}`, networkThrough(address));
    }
    await party.start();
    await playOut(party, world, async (count) => {
      const isMidDeal = party.host.client.table.value?.view?.phase === 'discard';
      const seat = isMidDeal && count > restartedAt + 4 ? restarts.shift() : undefined;
      if (seat === undefined) return;
      restartedAt = count;
      const { client } = [party.host, ...party.guests][seat]!;
      await brokers[seat]!.kill();
      await world.until(() => client.connection.value === 'unreachable');
      await brokers[seat]!.start();
    });
  } finally {
    party.close();
  }

  expect(restarts).toEqual([]);
  const { moves } = party.storage.table.record!;
  for (const { client } of party.guests) expect(client.table.value?.count).toBe(moves.length);
}

test('a match is played through Mosquitto, which restarts in mid-deal', async ({ sandbox }) => {
  const broker = await startMosquitto(sandbox, 'ws');
  await playThrough([broker, broker, broker], [0]);
});

test("a match is played across three nodes of NATS, with a guest's and the host's restarting", async ({
  sandbox,
}) => {
  await playThrough(await startNatsCluster(sandbox), [1, 0]);
});
