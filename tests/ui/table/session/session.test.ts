// First, since it stands in for the worker.
import '../sit.ts';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { AGAINST_A_BOT, freshTablePlay, type TablePlay } from '../../../../src/games/table-play.ts';
import { repairTablePlay } from '../../../../src/games/table-schema.ts';
import { cardOf, nudged, sorted } from '../../../../src/ui/table/session/hand.ts';
import type { LocalSession } from '../../../../src/ui/table/session/session.ts';

import { POOL_WITH_OFFER } from '../pool.ts';
import { person, sit } from '../sit.ts';

const cardAt = (session: LocalSession, place: number) => session.position.value.groups.flat()[place] ?? 'AS0';

const ACTIONS: ((session: LocalSession, place: number) => Promise<unknown>)[] = [
  (session) => session.draw('closed'),
  (session, group) => session.draw('open', { group }),
  (session, place) => session.discard(cardAt(session, place)),
  (session, place) => session.putAside(cardAt(session, place)),
  (session) => session.putAside(null),
  (session) => session.declare(),
  (session, place) => session.arrange(place > 6),
  (session, place) => session.regroup((groups) => nudged(groups, cardAt(session, place), 1)),
  (session) => session.reveal(),
  (session) => session.nextDeal(),
  () => vi.runAllTimersAsync(),
];

test('after any actions the hand on show is the hand held, and a reload shows the same table', async () => {
  const anySeats = fc.constantFrom(AGAINST_A_BOT, [person, person], [person, ...AGAINST_A_BOT]);
  const anySteps = fc.array(fc.tuple(fc.nat(ACTIONS.length - 1), fc.nat(12)), {
    minLength: 40,
    maxLength: 60,
  });
  await fc.assert(
    fc.asyncProperty(fc.nat(999), anySeats, anySteps, async (seed, seats, steps) => {
      const { session, save } = await sit({
        ...freshTablePlay(`deal-${seed}`),
        format: 'deals-3',
        seats,
        players: seats.length,
      });
      for (const [action, place] of steps) {
        await ACTIONS[action]!(session, place);
        const { view, groups, aside } = session.position.value;
        expect([...groups.flat(), ...(aside ? [aside] : [])].map(cardOf).sort()).toEqual(
          view.hand.toSorted(),
        );

        const { session: reloaded } = await sit(save.current.play);
        reloaded.close();
        if (view.seat !== null && seats !== AGAINST_A_BOT) await reloaded.reveal();
        expect(reloaded.position.value).toEqual(session.position.value);
      }
      session.close();
    }),
    { numRuns: 25 },
  );
});

test('a late tap is refused, and never becomes the next seat’s move', async () => {
  const { session, save } = await sit(freshTablePlay('deal-7'));
  await Promise.all([session.draw('closed'), session.discard('TS0'), session.draw('closed'), session.drop()]);
  expect(save.current.play.moves).toEqual(['c', 'TS']);
  expect(session.refused.value).toEqual({ refusal: 'not-your-turn' });
});

test('the card just taken can be neither discarded nor put aside', async () => {
  const { session, save } = await sit(freshTablePlay('deal-7'));
  await session.draw('open');
  const before = save.current.play;
  for (const giveUp of [session.discard, session.putAside]) {
    await giveUp('4D0');
    expect(session.refused.value).toEqual({ refusal: 'just-taken' });
    expect(save.current.play).toBe(before);
  }
});

test('on a shared device no hand is in the position until its owner asks', async () => {
  const { session } = await sit({ ...freshTablePlay('deal-7'), seats: [person, person] });
  const covered = { view: { seat: null, hand: [] }, groups: [], best: null };
  expect(session.position.value).toMatchObject(covered);
  await session.reveal();
  await session.draw('closed');
  await session.discard('TS0');
  expect(session.position.value).toMatchObject(covered);
  await session.reveal();
  expect(session.position.value.view.seat).toBe(1);
});

test('bots play a whole deal alone, and stop when the table is left', async () => {
  const bots = { ...freshTablePlay('deal-7'), seats: [AGAINST_A_BOT[1]!, AGAINST_A_BOT[1]!] };
  const [left, watched] = [await sit(bots), await sit(bots)];
  left.session.close();
  await vi.runAllTimersAsync();
  expect(left.save.current.play.moves).toEqual([]);
  expect(watched.session.position.value.view.phase).toBe('match-over');
});

test('a save with nonsense beside its moves still opens, with the moves', async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), fc.jsonValue(), fc.jsonValue(), async (seats, groups, aside) => {
      const damaged = {
        ...freshTablePlay('deal-7'),
        moves: ['c'],
        seats,
        groups,
        aside,
      } as unknown as TablePlay;
      const { session } = await sit(damaged);
      expect(session.position.value.groups.flat()).toHaveLength(14);
    }),
  );
  expect(repairTablePlay({ ...freshTablePlay('2026-01-12'), seats: [person, person] }).seats).toEqual(
    AGAINST_A_BOT,
  );
});

test('a move made too late gives way to the other tab’s, and the table says so', async () => {
  const { session, save } = await sit(freshTablePlay('deal-7'));
  const { write } = save;
  vi.spyOn(save, 'write').mockImplementationOnce(async () => {
    await write({ play: { ...save.current.play, moves: ['o'] } });
    return 'stale';
  });
  await session.draw('closed');
  expect([session.position.value.view.took, session.hasCaughtUp.value]).toEqual(['4D', true]);
  await session.arrange();
  expect(session.hasCaughtUp.value).toBe(false);
});

test('a card taken back returns to its place, across a reload and after another was put aside', async () => {
  const { session, save } = await sit(freshTablePlay('deal-7'));
  await session.draw('closed');
  const { groups } = session.position.value;
  for (const held of groups.flat()) {
    await session.putAside(held);
    expect(session.position.value.groups.flat()).not.toContain(held);
    const { session: reloaded } = await sit(save.current.play);
    await reloaded.putAside(null);
    expect(reloaded.position.value.groups).toEqual(groups);
  }
});

test('a card taken back after the hand was sorted rejoins its group', async () => {
  const { session } = await sit(freshTablePlay('2026-01-12'));
  await session.draw('open');
  await session.putAside('9H0');
  await session.regroup((groups) => sorted(groups, 'suit', ['JK']).toReversed());
  await session.putAside(null);
  expect(session.position.value.groups).toContainEqual(['AH0', '3H0', '4H0', '8H0', '9H0', 'TH0']);
});

test('a save whose groups lack the card put aside still has it aside, and takes it back to the end', async () => {
  const { session, save } = await sit(freshTablePlay('deal-7'));
  await session.draw('closed');
  await session.putAside('TS0');
  const { groups } = session.position.value;
  const { session: reopened } = await sit({ ...save.current.play, groups: [groups, []] });
  expect(reopened.position.value).toMatchObject({ groups, aside: 'TS0' });
  await reopened.putAside(null);
  expect(reopened.position.value.groups).toEqual([...groups, ['TS0']]);
});

test('a hand is covered at once, and a draw under way neither uncovers it nor tells of it', async () => {
  const narrate = vi.fn();
  const { session, save } = await sit({ ...freshTablePlay('deal-7'), seats: [person, person] }, narrate);
  const covered = { view: { seat: null, hand: [] }, groups: [], aside: null, best: null };
  await session.reveal();
  const { write } = save;
  vi.spyOn(save, 'write').mockImplementationOnce((change) => {
    session.cover();
    expect(session.position.value).toMatchObject(covered);
    return write(change);
  });
  await session.draw('closed');
  expect(session.position.value).toMatchObject(covered);
  expect(narrate).toHaveBeenCalledExactlyOnceWith(expect.anything(), session.position.value, false);
  await session.discard('TS0');
  expect(save.current.play.moves).toEqual(['c']);
  await session.reveal();
  expect(session.position.value.groups.flat()).toHaveLength(14);
});

test('someone who plays only bots is never covered', async () => {
  const { session } = await sit(freshTablePlay('deal-7'));
  session.cover();
  expect(session.position.value.groups.flat()).toHaveLength(13);
});

test('other rules deal other cards, but only before the first move', async () => {
  const { session, save } = await sit(freshTablePlay('2026-01-12'));
  const classicHand = session.position.value.view.hand;
  await session.arrange(false);
  await session.redealUnder('club');
  const { view, groups } = session.position.value;
  expect(view.rules).toBe('club');
  expect(view.hand).not.toEqual(classicHand);
  expect(groups.flat().map(cardOf).sort()).toEqual(view.hand.toSorted());

  await session.draw('closed');
  await session.redealUnder('classic');
  expect(save.current.play).toMatchObject({ rules: 'club', moves: ['c'] });
});

test('advice counts once for a position, and again for the other hand that other rules deal', async () => {
  const { session, save } = await sit(freshTablePlay('2026-03-14'));
  await session.coaching!.advise();
  await session.coaching!.advise();
  expect(save.current.hints).toBe(1);
  await session.redealUnder('club');
  await session.coaching!.advise();
  expect(save.current.hints).toBe(2);
});

test('a person rejoins once however often they press, and a bot never does', async () => {
  const { session, save } = await sit(POOL_WITH_OFFER);
  await Promise.all([session.rejoin(0), session.rejoin(0)]);
  expect(save.current.play.moves).toEqual([...POOL_WITH_OFFER.moves, 'r0']);
  expect(session.refused.value).toBeNull();

  const seats = POOL_WITH_OFFER.seats.with(0, { name: '', level: 'easy' });
  const withBot = await sit({ ...POOL_WITH_OFFER, seats });
  await withBot.session.rejoin(0);
  expect(withBot.save.current.play.moves).toEqual(POOL_WITH_OFFER.moves);
});
