import { chanceFrom } from '../../../src/engine/cards/chance.ts';
import type { TableSetup } from '../../../src/net/types.ts';
import { createParty } from './party.ts';
import { playOut } from './play.ts';
import { seedSecrets, simulate, type Weather } from './simulation.ts';

const MOVES_FOR_EACH_RELOAD = 40;

export interface Plan extends Partial<TableSetup> {
  readonly guests: number;
  readonly bots: number;
}

/** From the first knock to the last card, with someone reloading now and then. Throws at any wrong view or move. */
export async function playStormyMatch(seed: string, { guests, bots, ...setup }: Plan, weather: Weather) {
  const unseed = seedSecrets(seed);
  const world = simulate(seed, weather);
  const party = createParty(world, setup);
  const chance = chanceFrom(`reloads:${seed}`);
  const traffic = { packets: 0, largestPacket: 0, reloads: 0 };
  world.watch(({ packet }) => {
    traffic.packets++;
    traffic.largestPacket = Math.max(traffic.largestPacket, packet.length);
  });

  try {
    for (let guest = 1; guest <= guests; guest++) await party.seat(`Guest ${guest}`);
    for (let bot = 1; bot <= bots; bot++) await world.finish(party.host.client.seatBot('easy'));
    await party.start();
    await playOut(party, world, () => {
      if (chance(MOVES_FOR_EACH_RELOAD) > 0) return;
      [party.host, ...party.guests][chance(guests + 1)]!.reload();
      traffic.reloads++;
    });
    const { view } = party.host.client.table.value!;
    return { ...party.referee.tally, ...traffic, view: view!, simulatedMs: world.network.clock.now() };
  } finally {
    party.close();
    unseed();
  }
}
