import '../../../store/fresh-store.ts';
import { afterEach, expect, vi } from 'vitest';
import { newGuestPass, newHostedTable } from '../../../../src/net/tables.ts';
import type { ChannelListener, Network } from '../../../../src/net/transport.ts';
import type { TableSetup } from '../../../../src/net/types.ts';
import { addTable } from '../../../../src/store/phone-tables.ts';
import { isDealt } from '../../../../src/ui/table/phones/session/dealt-table.ts';
import { type OpenTable, openTable } from '../../../../src/ui/table/phones/session/open-table.ts';
import { startRemoteSession } from '../../../../src/ui/table/phones/session/remote-session.ts';

const { listeners } = vi.hoisted(() => ({ listeners: new Map<ChannelListener, string>() }));

// The relay is a map, and the worker's modules run in this thread. The protocol and the storage are the real ones.
vi.mock('../../../../src/net/network.ts', () => {
  const network: Network = {
    clock: {
      now: () => performance.now(),
      after(delay, job) {
        const timer = setTimeout(job, delay);
        return () => clearTimeout(timer);
      },
    },
    openChannel(topic, listener) {
      listeners.set(listener, topic);
      queueMicrotask(() => listener.onConnection('connected'));
      return {
        send(to, packet) {
          for (const [each, heard] of listeners)
            if (heard === to) queueMicrotask(() => each.onPacket(packet));
        },
        close: () => listeners.delete(listener),
      };
    },
  };
  return { networkFor: () => network };
});
vi.mock('../../../../src/worker/client.ts', async () => {
  const { call } = await import('../../../../src/worker/modules.ts');
  const calls = (module: never) => new Proxy({}, { get: (_, name: string) => call.bind(null, module, name) });
  return { engine: calls, isEngineError: (error: Error) => error.name === 'EngineError' };
});
vi.mock('../../../../src/ui/kit/loading/crash.ts', () => ({
  reportCrash(error: unknown) {
    throw error;
  },
}));
vi.stubGlobal('document', { hidden: false });
vi.stubGlobal('location', { href: 'https://example.org/' });

const opened: { close(): void }[] = [];

afterEach(() => {
  for (const each of opened.splice(0)) each.close();
});

export const until = (check: () => unknown) => vi.waitUntil(check, { interval: 1, timeout: 20_000 });

export function setRelay(connection: 'connected' | 'unreachable') {
  for (const listener of listeners.keys()) listener.onConnection(connection);
}

export async function openAs<Role extends OpenTable['role']>(role: Role, id: string) {
  const open = await openTable(id);
  if (typeof open === 'string') throw new Error(`The table did not open: ${open}.`);
  opened.push(open);
  expect(open.role).toBe(role);
  return open as Extract<OpenTable, { role: Role }>;
}

export async function sitAt<Open extends OpenTable>(open: Open) {
  await until(() => isDealt(open.client.table.value));
  const table = open.client.table.value;
  if (!isDealt(table)) throw new Error('The table is in its lobby.');
  const feedback = { narrate: vi.fn(), signalTurn: vi.fn() };
  const session = await startRemoteSession(open, table, feedback);
  opened.push(session);
  return { open, session, ...feedback, view: () => session.position.value.view };
}

export type Player = Awaited<ReturnType<typeof sitAt>>;

/** Closes a player's page, and opens it again from what is stored. */
export async function reload({ open, session }: Player) {
  session.close();
  open.close();
  return sitAt(await openAs(open.role, open.id));
}

/** Hari hosts Asha and Ravi, and deals. They share one database, so each keeps the table under their own name. */
export async function gather(choices: Partial<TableSetup> = {}) {
  const setup: TableSetup = { rules: 'classic', format: 'deals-1', rejoining: false, allowsCoach: true };
  const table = newHostedTable({ name: 'Hari', relay: null, setup: { ...setup, ...choices } });
  await addTable('Hari', { role: 'host', names: [], kept: table });
  const host = await openAs('host', 'Hari');

  async function knock(name: string, id = name) {
    await addTable(id, { role: 'guest', names: [], kept: newGuestPass(table.invitation, name) });
    const guest = await openAs('guest', id);
    const { key } = await vi.waitUntil(() => host.client.knocks.value[0], { interval: 1, timeout: 20_000 });
    return { guest, key };
  }

  async function admit(name: string) {
    const { guest, key } = await knock(name);
    await host.client.admit(key);
    return guest;
  }

  const [asha, ravi] = [await admit('Asha'), await admit('Ravi')];
  await host.client.start();
  const players = [await sitAt(host), await sitAt(asha), await sitAt(ravi)] as const;
  return { players, knock };
}

/** Whoever is to play drops, until the deal is over. The winner plays a turn instead. */
export async function dropOut(players: readonly Player[], winner: number) {
  const dealt = () => players[0]!.session.live.value;
  while (dealt().view.phase === 'draw') {
    const { count, view } = dealt();
    const { session } = players[view.turn]!;
    await until(() => session.shown.value.count === count);
    if (view.turn === winner) await playTurn(players[winner]!);
    else await session.drop();
  }
  await until(() => players.every(({ session }) => session.shown.value.count === dealt().count));
}

export async function playTurn({ session }: Player) {
  await session.draw('closed');
  await session.discard(session.position.value.groups[0]![0]!);
}
