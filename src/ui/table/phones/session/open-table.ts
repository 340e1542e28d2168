import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { parsed } from '../../../../games/parsed.ts';
import { openGuest } from '../../../../net/guest.ts';
import { openHost } from '../../../../net/host.ts';
import { networkFor } from '../../../../net/network.ts';
import { GuestPassSchema, HostedTableSchema } from '../../../../net/stored.ts';
import { newGuestPass, tableIdOf } from '../../../../net/tables.ts';
import type { Guest, GuestPass, Host, Invitation } from '../../../../net/types.ts';
import { storageTrouble } from '../../../../store/database.ts';
import {
  addTable,
  type ClaimedTable,
  ClaimLost,
  claimTable,
  removeTable,
  type TableChange,
} from '../../../../store/phone-tables.ts';
import { unsavedGames } from '../../../../store/saves.ts';
import { dealerFor, listing } from './dealer.ts';
import { watchAbsence } from './long-absence.ts';
import { readOwnHand } from './own-hand.ts';
import type { RemoteSeat } from './remote-session.ts';

type Role =
  | { readonly role: 'host'; readonly client: Host }
  | { readonly role: 'guest'; readonly client: Guest; readonly pass: GuestPass };

type Connected = Role & { readonly invitation: Invitation };

/** Why a table cannot be played in this tab. */
export type Stop = 'missing' | 'unreadable' | 'other-tab' | 'failed';

/** A stored table, connected and in this tab's hands. */
export type OpenTable = Connected &
  Omit<RemoteSeat, 'client'> & {
    readonly id: string;
    readonly stop: ReadonlySignal<Stop | null>;
    readonly isHostLongAway: ReadonlySignal<boolean>;
    close(): void;
  };

function connect(claimed: ClaimedTable): Connected | null {
  const { role, kept } = claimed.stored;
  if (role === 'host') {
    const hosted = parsed(HostedTableSchema, kept);
    if (!hosted) return null;
    const { invitation } = hosted;
    return { role, invitation, client: openHost(hosted, dealerFor(claimed), networkFor(invitation.relay)) };
  }
  const pass = parsed(GuestPassSchema, kept);
  if (!pass) return null;
  const { invitation } = pass;
  return { role, invitation, pass, client: openGuest(pass, networkFor(invitation.relay)) };
}

/** Tells the other tabs of this claim, and listens for theirs. Plain HTTP has no Web Locks. */
function watchClaims(id: string, onClaim: () => void): () => void {
  const tabs = new BroadcastChannel(`shiftrummy/phones/${id}`);
  tabs.onmessage = onClaim;
  tabs.postMessage('claimed');
  return () => tabs.close();
}

/** A tab that loads out of sight, as after an update, must not take the table from the one being played. */
async function inSight(): Promise<void> {
  if (!document.hidden) return;
  await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
}

function isInTouch({ role, client }: Role): boolean {
  return role === 'host' || (client.connection.value === 'connected' && client.status.value === 'seated');
}

/** Whether the host has closed a guest's table for good, which is then no longer stored. */
export const hasEnded = ({ role, client }: Role): boolean =>
  role === 'guest' && client.status.value === 'ended';

/** Takes the table from any other tab, and connects to its relay. */
export async function openTable(id: string): Promise<OpenTable | Stop> {
  await inSight();
  const claimed = await claimTable(id).catch(() => 'failed' as const);
  if (typeof claimed === 'string') return claimed;
  const connected = connect(claimed);
  return connected ? hold(id, claimed, connected) : 'unreadable';
}

/** Keeps what this device knows of a table stored, and stops if the table is lost or fails. */
function hold(id: string, { stored, write }: ClaimedTable, connected: Connected): OpenTable {
  const { client } = connected;
  const stop = signal<Stop | null>(null);
  let hand = readOwnHand(stored.hand);

  function stopFor(reason: Stop): void {
    stop.value ??= reason;
    client.close();
  }

  /** The match does not depend on these, so play goes on if storage fails. */
  async function note(change: TableChange): Promise<void> {
    if (hasEnded(connected)) return;
    try {
      await write(change);
      storageTrouble.value = unsavedGames.size > 0;
    } catch (error) {
      if (error instanceof ClaimLost) stopFor('other-tab');
      else storageTrouble.value = true;
    }
  }

  function stopAtFault(host: Host): () => void {
    return host.fault.subscribe((fault) => {
      if (!fault) return;
      if (fault.cause instanceof ClaimLost) return stopFor('other-tab');
      console.error(fault.cause);
      stopFor('failed');
    });
  }

  /** Keeps Home's list true. The host's own saves do that for its table. */
  function keepListed(): () => void {
    let listed = '';
    return effect(() => {
      if (hasEnded(connected)) return void removeTable(id).catch(console.warn);
      const table = client.table.value;
      const change = table && listing(table.seats, table.view);
      if (!change || JSON.stringify(change) === listed) return;
      listed = JSON.stringify(change);
      void note(change);
    });
  }

  const absence = connected.role === 'guest' ? watchAbsence(connected.client.status) : undefined;
  const watches = [
    // Storage decides whose claim is the later, by refusing the other's write.
    watchClaims(id, () => note({})),
    connected.role === 'host' ? stopAtFault(connected.client) : keepListed(),
  ];
  return {
    ...connected,
    id,
    stop,
    isInTouch: computed(() => isInTouch(connected)),
    isHostLongAway: absence?.isLong ?? signal(false),
    keptHand: () => hand,
    keepHand(next) {
      hand = next;
      return note({ hand });
    },
    close() {
      for (const stopWatching of watches) stopWatching();
      absence?.stop();
      client.close();
    },
  };
}

/** Tells the others if it can, and deletes the table from this device. */
export async function quitTable(open: OpenTable): Promise<void> {
  if (open.role === 'host') open.client.end();
  else open.client.leave();
  await removeTable(open.id);
}

/** Stores a guest's fresh key for a table, in place of any that this device had. */
export function storeNewPass(invitation: Invitation, name: string): Promise<void> {
  return addTable(tableIdOf(invitation), { role: 'guest', names: [], kept: newGuestPass(invitation, name) });
}
