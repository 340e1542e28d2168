import { expect, test, vi } from 'vitest';
import type { Dealt, FinishedDeal, TableCard } from '../../src/engine/table/types.ts';
import type { News } from '../../src/net/messages.ts';
import type { TableSetup } from '../../src/net/types.ts';
import { readAlong } from './support/forger.ts';
import { chooseMove } from './support/play.ts';
import { emptyLobby, tableOf, viewOf } from './support/scenes.ts';
import type { Sent } from './support/simulation.ts';

/** By deal, the cards to lay out in place of a shuffle. All else is the real engine's and the real host's. */
const stacked = vi.hoisted(() => ({ deals: [] as Dealt[] }));

vi.mock('../../src/engine/table/dealt.ts', async (importOriginal) => {
  const real = await importOriginal<typeof import('../../src/engine/table/dealt.ts')>();
  const shuffleAndDeal: typeof real.shuffleAndDeal = (setup) =>
    stacked.deals[Number(setup.seed.split(':').at(-1))] ?? real.shuffleAndDeal(setup);
  return { ...real, shuffleAndDeal };
});

const ASHA = 1;

/** Plays the given moves, or else a whole match, recording all that Asha can open and all that the relay carries. */
async function record(setup: Partial<TableSetup>, seed: string, script?: readonly string[]) {
  const { host, knock, act, start, play, moves, storage, world } = emptyLobby(setup, seed);
  const carried: Sent[] = [];
  world.watch((sent) => carried.push(sent));
  const asha = await knock('Asha');
  const opened = readAlong(world, asha.guest.pass);
  const ben = await knock('Benjamin');
  for (const { key } of [asha, ben]) await act(host.client.admit(key));
  await start();

  const readSoFar = () => ({ opened: opened.length, carried: carried.length });
  const beforeMove = [readSoFar()];
  while (viewOf(host).phase !== 'match-over' && moves().length !== script?.length) {
    const mover = [host, asha.guest, ben.guest][viewOf(host).turn]!;
    expect(await play(mover, script?.[moves().length] ?? chooseMove(tableOf(mover))!)).toBeNull();
    beforeMove.push(readSoFar());
  }
  const news = opened.map(({ body }) => body as News | null);
  const finished = news.flatMap((each) => (each?.kind === 'table' && each.finished ? [each.finished] : []));
  const deals = [...new Map(finished.map((deal) => [JSON.stringify(deal), deal])).values()];
  return { table: storage.table, moves: moves(), opened, news, carried, beforeMove, deals };
}

/** Passes every card that never came into Asha's sight on to the place of the next such card. */
function withHiddenCardsChanged({ dealt, moves }: FinishedDeal, inSight: string): Dealt {
  const shown = `${inSight} ${moves.slice(0, -1).join(' ')}`;
  const isHidden = (card: TableCard) => !new RegExp(`\\b${card}\\b`).test(shown);
  const [first, ...others] = [...dealt.hands.flat(), ...dealt.closed].filter(isHidden);
  const passedOn = [...others, first!];
  const change = (cards: readonly TableCard[]) =>
    cards.map((card) => (isHidden(card) ? passedOn.shift()! : card));
  return { ...dealt, hands: dealt.hands.map(change), closed: change(dealt.closed) };
}

/** What a relay can tell of packets that it cannot open: their sizes, and which went the same way. */
function traffic(carried: readonly Sent[]) {
  const topics = [...new Set(carried.map(({ topic }) => topic))];
  return carried.map(({ topic, packet }) => [topics.indexOf(topic), packet.length]);
}

const SETUPS: Partial<TableSetup>[] = [
  { rules: 'classic', format: 'deals-3' },
  { rules: 'club', format: 'deals-2' },
];

test.each(SETUPS)(
  '$rules: until a deal ends, its hidden cards change nothing for a guest or the relay',
  async (setup) => {
    stacked.deals = [];
    const match = await record(setup, 'secrecy');
    expect(match.deals.length).toBeGreaterThan(1);
    let movesSoFar = 0;

    for (const [index, deal] of match.deals.entries()) {
      const lastMove = movesSoFar + deal.moves.length - 1;
      movesSoFar = lastMove + 2;
      const ownCards = match.news.flatMap((news) => {
        const view = news?.kind === 'table' ? news.table.view : null;
        return view?.deal === index ? view.hand : [];
      });
      const changed = withHiddenCardsChanged(deal, ownCards.join(' '));
      expect(changed.hands[ASHA]).toEqual(deal.dealt.hands[ASHA]);
      for (const seat of [0, 2]) expect(changed.hands[seat]).not.toEqual(deal.dealt.hands[seat]);
      expect(changed.closed).not.toEqual(deal.dealt.closed);

      // Another seed also gives other keys, another id and secret, and so other deals to come.
      stacked.deals = [...match.deals.slice(0, index).map(({ dealt }) => dealt), changed];
      const other = await record(setup, `other-${index}`, match.moves.slice(0, lastMove));
      const read = match.beforeMove[lastMove]!;
      expect(other.news).toEqual(match.news.slice(0, read.opened));
      expect(traffic(other.carried)).toEqual(traffic(match.carried.slice(0, read.carried)));
    }
  },
);

test.each(SETUPS)(
  '$rules: over a whole match a guest reads no secret, and the relay reads nothing',
  async (setup) => {
    stacked.deals = [];
    const { table, opened, news, carried } = await record(setup, 'secrecy');
    const secrets = [table.record!.id, table.record!.secret!, table.privateKey, table.seats[2]!.key!];
    for (const secret of secrets) expect(JSON.stringify(opened)).not.toContain(secret);
    const views = news.flatMap((each) => (each?.kind === 'table' ? (each.table.view ?? []) : []));
    expect(new Set(views.map(({ seat }) => seat))).toEqual(new Set([ASHA]));
    expect(views.at(-1)?.phase).toBe('match-over');

    const wire = Buffer.concat(carried.flatMap(({ topic, packet }) => [Buffer.from(topic), packet]));
    const readable = `${wire.toString('latin1')} ${wire.toString('hex')}`;
    const { hostKey, secret } = table.invitation;
    const words = ['Benjamin', '"hand"', '"move"', hostKey, secret, ...secrets.slice(0, 3)];
    expect(words.filter((word) => readable.includes(word))).toEqual([]);
  },
);
