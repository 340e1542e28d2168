import * as v from 'valibot';
import { openGuest } from '../../../src/net/guest.ts';
import { openHost } from '../../../src/net/host.ts';
import { GuestPassSchema, HostedTableSchema } from '../../../src/net/stored.ts';
import { newGuestPass, newHostedTable } from '../../../src/net/tables.ts';
import type { Network } from '../../../src/net/transport.ts';
import type {
  DealerEngine,
  Guest,
  GuestPass,
  Host,
  SeatedTable,
  TableClient,
  TableSetup,
} from '../../../src/net/types.ts';
import * as dealer from '../../../src/worker/table-dealer.ts';
import { createReferee } from './referee.ts';
import type { World } from './simulation.ts';

const ENGINE: DealerEngine = {
  views: async (record) => dealer.views(record),
  move: async (record, move) => dealer.move(record, move),
  botMove: async (record, level) => dealer.botMove(record, level),
  finishedDeal: async (record, deal) => dealer.finishedDeal(record, deal),
};

const SETUP: TableSetup = { rules: 'classic', format: 'deals-1', rejoining: false, allowsCoach: true };

/** Long enough for the host's page to die between saving a move and telling anyone. */
const SAVE_MS = 5;

/** One person's page. A reload keeps only what their device stores. */
export interface Device<Client extends TableClient = TableClient> {
  client: Client;
  reload(): void;
}

export type GuestDevice = Device<Guest> & { readonly pass: GuestPass };

const throughStorage = <Kept>(schema: v.GenericSchema<unknown, Kept>, kept: Kept): Kept =>
  v.parse(schema, JSON.parse(JSON.stringify(kept)));

/** A host and its guests, on the real protocol and engine, with a referee watching all that they save and show. */
export function createParty({ network, until }: World, setup: Partial<TableSetup> = {}) {
  const referee = createReferee();
  const guests: GuestDevice[] = [];
  const storage = {
    table: newHostedTable({ name: 'Host', setup: { ...SETUP, ...setup }, relay: null }),
    isFull: false,
  };

  function deviceFor<Client extends TableClient>(open: () => Client): Device<Client> {
    function openWatched(): Client {
      const client = open();
      let before: SeatedTable | null = null;
      client.table.subscribe((table) => {
        if (table) referee.checkShown(table, before);
        before = table;
      });
      return client;
    }
    return {
      client: openWatched(),
      reload() {
        this.client.close();
        this.client = openWatched();
      },
    };
  }

  const host = deviceFor(() => {
    const opened: Host = openHost(
      throughStorage(HostedTableSchema, storage.table),
      {
        engine: ENGINE,
        botPause: () => 0,
        async save(table) {
          if (host.client !== opened) throw new Error('Another tab has the table.');
          if (storage.isFull) throw new Error('The disk is full.');
          referee.checkSave(table);
          storage.table = table;
          await new Promise<void>((resolve) => network.clock.after(SAVE_MS, resolve));
        },
      },
      network,
    );
    return opened;
  });

  function open(pass: GuestPass, over: Network = network): GuestDevice {
    const guest = Object.assign(
      deviceFor(() => openGuest(throughStorage(GuestPassSchema, pass), over)),
      { pass },
    );
    guests.push(guest);
    return guest;
  }

  /** Resolves once the host hears the knock. */
  async function knock(name: string, over?: Network) {
    const guest = open(newGuestPass(storage.table.invitation, name), over);
    const heard = () => host.client.knocks.value.find((each) => each.name === name);
    await until(heard);
    return { guest, key: heard()!.key };
  }

  return {
    referee,
    storage,
    host,
    guests,
    open,
    knock,

    async seat(name: string, over?: Network): Promise<GuestDevice> {
      const { guest, key } = await knock(name, over);
      void host.client.admit(key);
      await until(() => guest.client.status.value === 'seated');
      return guest;
    },

    /** Resolves once everyone who is seated has their hand. */
    async start(): Promise<void> {
      const next = storage.table.match + 1;
      const seated = [host, ...guests].filter(({ client }) => client.table.value);
      void host.client.start();
      await until(() => seated.every(({ client }) => client.table.value?.match === next));
    },

    close(): void {
      for (const { client } of [host, ...guests]) client.close();
    },
  };
}

export type Party = ReturnType<typeof createParty>;
