import type { Level } from '../engine/table/types.ts';
import { shortened } from '../games/table-schema.ts';
import { randomHex } from './random.ts';
import { publicKeyOf, sharedName } from './seal.ts';
import type { GuestPass, HostedTable, Invitation, TableSetup } from './types.ts';

const KEY_BYTES = 32;
const INVITATION_SECRET_BYTES = 16;
const ID_BYTES = 8;

interface NewTable {
  readonly name: string;
  readonly setup: TableSetup;
  readonly relay: string | null;
  readonly bots?: readonly Level[];
}

export function newHostedTable({ name, setup, relay, bots = [] }: NewTable): HostedTable {
  const privateKey = randomHex(KEY_BYTES);
  const host = { name: shortened(name.trim()), level: null, key: null };
  return {
    invitation: { hostKey: publicKeyOf(privateKey), secret: randomHex(INVITATION_SECRET_BYTES), relay },
    privateKey,
    setup,
    seats: [host, ...bots.map((level) => ({ name: '', level, key: null }))],
    shutOut: [],
    match: 0,
    record: null,
    lastMoves: [],
    ready: [],
  };
}

export const newGuestPass = (invitation: Invitation, name: string): GuestPass => ({
  invitation,
  privateKey: randomHex(KEY_BYTES),
  name: shortened(name.trim()),
});

/** The same on every device, and safe to show in a route. No shuffle follows from it. */
export const tableIdOf = (invitation: Invitation): string => `t${sharedName(invitation, 'id', ID_BYTES)}`;
