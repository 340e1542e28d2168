// First, since it stands in for the relay and the worker.
import './gather.ts';
import { expect, test } from 'vitest';
import { sorted } from '../../../../src/ui/table/session/hand.ts';

import { dropOut, gather, type Player, playTurn, reload, setRelay, until } from './gather.ts';

const groupsOf = ({ session }: Player) => session.position.value.groups;

const nextDealFor = async (players: readonly Player[]) => {
  const next = players[0]!.view().deal + 1;
  for (const { session } of players) await session.nextDeal();
  await until(() => players.every(({ view }) => view().deal === next));
};

test('a turn is told to everyone, and signalled only to the next player', async () => {
  const { players } = await gather();
  const [hari, asha, ravi] = players;
  await playTurn(hari);
  await until(() => asha.signalTurn.mock.calls.length > 0 && ravi.view().turn === 1);
  const told = ravi.narrate.mock.calls.flatMap(([events]) => events);
  expect(told).toMatchObject([{ kind: 'drew', seat: 0, card: null }, { kind: 'discarded' }]);
  expect(players.map(({ signalTurn }) => signalTurn.mock.calls.length)).toEqual([1, 1, 0]);
});

test('guest and host each come back to their own grouping, with the card put aside', async () => {
  const { players } = await gather();
  const [hari, asha] = players;
  await playTurn(hari);
  await until(() => asha.view().turn === 1);
  await asha.session.draw('closed');
  await asha.session.putAside(groupsOf(asha)[0]![0]!);
  for (const player of [asha, hari]) {
    const before = groupsOf(player);
    await player.session.regroup((groups) => sorted(groups, 'rank', player.view().jokers).toReversed());
    expect(groupsOf(player)).not.toEqual(before);
    const { groups, aside } = player.session.position.value;
    expect((await reload(player)).session.position.value).toMatchObject({ groups, aside });
  }
});

test('a result stays until its player closes it, and a reload does not skip it', async () => {
  const { players } = await gather({ format: 'deals-3', rules: 'club' });
  const [hari, asha, ravi] = players;
  await dropOut(players, 2);
  const { cut, jokers, sheet, seats } = ravi.view();
  await nextDealFor([hari, asha]);
  await playTurn(asha);
  await until(() => ravi.signalTurn.mock.calls.length > 0);
  expect(ravi.view()).toMatchObject({ deal: 0, phase: 'deal-over' });

  const back = await reload(ravi);
  expect(back.view()).toMatchObject({ deal: 0, phase: 'deal-over', cut, jokers, sheet });
  expect(back.view().seats.map(({ total }) => total)).toEqual(seats.map(({ total }) => total));
  expect(await back.session.finishedDeal(0)).toEqual(await hari.session.finishedDeal(0));
  await back.session.nextDeal();
  expect(back.view()).toMatchObject({ deal: 1, phase: 'draw', turn: 2 });
  expect((await reload(back)).view().deal).toBe(1);
});

test('the next deal of a pool waits for a guest who may rejoin', async () => {
  const { players } = await gather({ format: 'pool-101', rejoining: true });
  const [hari, , ravi] = players;
  for (let deal = 0; deal < 6; deal++) {
    if (deal > 0) await nextDealFor(players);
    await dropOut(players, deal % 2);
  }
  await hari.session.nextDeal();
  expect(hari.view().rejoinOffer).toEqual({ seats: [2], total: 61 });
  expect(hari.session.isWaiting.value).toBe(true);

  await ravi.session.rejoin(2);
  await until(() => hari.view().deal === 6 && ravi.view().rejoins.length > 0);
  expect(hari.view().seats[2]).toMatchObject({ status: 'playing', total: 61 });
  expect(ravi.view()).toMatchObject({ deal: 5, rejoinOffer: null });
});

test('a guest out of reach is told so, can still sort, and moves once the relay is back', async () => {
  const { players } = await gather();
  const [hari, asha] = players;
  await playTurn(hari);
  await until(() => asha.view().turn === 1);
  setRelay('unreachable');
  await asha.session.regroup((groups) => [groups.flat()]);
  await asha.session.draw('closed');
  expect(asha.session.refused.value).toEqual({ refusal: 'out-of-touch' });
  expect(groupsOf(asha).map((group) => group.length)).toEqual([13]);

  setRelay('connected');
  expect(asha.session.refused.value).toBeNull();
  await asha.session.draw('closed');
  expect(groupsOf(asha).flat()).toHaveLength(14);
});

test('the coach advises only where the host allows it, and a question is counted once', async () => {
  const [hari] = (await gather()).players;
  await hari.session.coaching!.advise();
  expect((await hari.session.coaching!.advise())?.advice.move).toBeDefined();
  expect((await reload(hari)).session.coaching!.adviceTaken).toBe(1);
  const { players } = await gather({ allowsCoach: false });
  expect(players.map(({ session }) => session.coaching)).toEqual([null, null, null]);
});

test('a rematch keeps the seats, and a guest who lingers still has the old result', async () => {
  const { players } = await gather();
  const [hari, asha] = players;
  await dropOut(players, 2);
  const finished = await hari.session.finishedDeal(0);
  await hari.session.nextDeal();
  await hari.open.client.start();
  await until(() => hari.view().phase === 'draw' && asha.session.live.value.match === 2);
  expect(await asha.session.finishedDeal(0)).toEqual(finished);
  expect(asha.view().phase).toBe('match-over');
  await asha.session.nextDeal();
  expect(asha.view()).toMatchObject({ seat: 1, phase: 'draw', sheet: [] });
  expect(asha.session.hasMissedResult.value).toBe(false);
});

test('only a guest who never saw a match end is told so at the rematch, and only once', async () => {
  const { players } = await gather();
  const [hari, asha, ravi] = players;
  ravi.session.close();
  await dropOut([hari, asha], 2);
  await hari.open.client.start();
  await until(() => asha.session.live.value.match === 2);
  expect((await reload(asha)).session.hasMissedResult.value).toBe(false);
  const awake = await reload(ravi);
  expect(awake.session.hasMissedResult.value).toBe(true);
  expect((await reload(awake)).session.hasMissedResult.value).toBe(false);
});
