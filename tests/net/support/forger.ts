import { PROTOCOL_VERSION } from '../../../src/net/limits.ts';
import { type GuestEnvelope, type HostEnvelope, TOKEN_BYTES } from '../../../src/net/messages.ts';
import { randomHex } from '../../../src/net/random.ts';
import { hostTopicOf, pairWithHost } from '../../../src/net/seal.ts';
import type { GuestPass } from '../../../src/net/types.ts';
import type { simulate } from './simulation.ts';

type Simulation = ReturnType<typeof simulate>;

/** All that this pass can open of what the relay carries from now on. */
export function readAlong(world: Simulation, pass: GuestPass): HostEnvelope[] {
  const pairing = pairWithHost(pass);
  const opened: HostEnvelope[] = [];
  world.watch(({ packet }) => {
    const envelope = pairing.open(packet);
    if (envelope) opened.push(envelope as HostEnvelope);
  });
  return opened;
}

/** A guest's page that keeps none of the app's manners: it sends whatever it is given, rightly sealed. */
export function forgeGuest(world: Simulation, pass: GuestPass, version = PROTOCOL_VERSION) {
  const pairing = pairWithHost(pass);
  const heard = readAlong(world, pass);
  const visit = randomHex(TOKEN_BYTES);
  let serial = 0;

  function sealed(body: unknown): Uint8Array {
    const ticket = heard.findLast((envelope) => envelope.visit === visit)?.ticket ?? null;
    serial++;
    return pairing.seal({ version, visit, ticket, serial, name: pass.name, body } satisfies GuestEnvelope);
  }

  async function call(body: unknown): Promise<void> {
    world.inject({ topic: hostTopicOf(pass.invitation), packet: sealed(body) });
    await world.wait(20);
  }

  return { heard, sealed, call, fetchTicket: () => call({}) };
}
