import { onTestFinished } from 'vitest';
import type { TableSetup } from '../../../src/net/types.ts';
import { createParty, type Device } from './party.ts';
import { seedSecrets, simulate } from './simulation.ts';

/** A host alone in a lobby, on a relay that loses nothing until it is told to. */
export function emptyLobby(setup?: Partial<TableSetup>, seed = 'calm') {
  const unseed = seedSecrets(seed);
  const world = simulate(seed);
  const party = createParty(world, setup);
  onTestFinished(() => {
    party.close();
    unseed();
  });

  /** Makes a move, and lets everyone hear of it. Answers the refusal, if any. */
  async function play({ client }: Device, move: string) {
    const refusal = await world.finish(client.play(move));
    await world.wait(20);
    return refusal;
  }

  async function act(change: Promise<void>): Promise<void> {
    await world.finish(change);
    await world.wait(20);
  }

  return { ...party, world, play, act, moves: () => party.storage.table.record!.moves };
}

/** The host is to move, then Asha, then Ben. */
export async function tableOfThree(setup?: Partial<TableSetup>, seed?: string) {
  const scene = emptyLobby(setup, seed);
  const asha = await scene.seat('Asha');
  const ben = await scene.seat('Ben');
  await scene.start();
  return { ...scene, asha, ben };
}

export const tableOf = ({ client }: Device) => client.table.value!;

export const viewOf = (device: Device) => tableOf(device).view!;

export const namesAt = (device: Device) => tableOf(device).seats.map(({ name }) => name);
