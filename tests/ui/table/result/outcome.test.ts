// First, since it stands in for the worker.
import '../sit.ts';
import { expect, test, vi } from 'vitest';
import { freshTablePlay } from '../../../../src/games/table-play.ts';
import { headlineOf, isWonOnTotals, winnerOf } from '../../../../src/ui/table/result/outcome.ts';
import type { TablePosition } from '../../../../src/ui/table/session/position.ts';
import { isOutOfPool } from '../../../../src/ui/table/session/standing.ts';
import { person, sit } from '../sit.ts';

/** The first player wins this deal in two turns: the open card for the K♠, then the closed one. */
const QUICK_DAY = '2026-01-12';

const told = (position: TablePosition) => ({
  headline: headlineOf(position),
  trophy: winnerOf(position.view),
  onTotals: isWonOnTotals(position.view),
});

async function declareInTwoTurns(format: 'deals-1' | 'deals-2', first: 'discard' | 'declare') {
  const { session } = await sit({ ...freshTablePlay(QUICK_DAY), format });
  await session.draw('open');
  await session.putAside('KS0');
  await session[first]('KS0');
  await vi.runAllTimersAsync();
  await session.draw('closed');
  await session.arrange(true);
  await session.declare();
  return session.position.value;
}

test('a valid declaration wins the deal, and the loser of one deal is not out of anything', async () => {
  const position = await declareInTwoTurns('deals-1', 'discard');
  expect(told(position)).toEqual({ headline: 'You win the deal!', trophy: 0, onTotals: false });
  expect(isOutOfPool(position.view, 1)).toBe(false);
});

test('after an invalid declaration a valid one only ends the deal, and the lower total wins', async () => {
  const alone = await declareInTwoTurns('deals-1', 'declare');
  expect(alone.view.seats.map(({ total }) => total)).toEqual([80, 37]);
  expect(told(alone)).toEqual({ headline: 'Mira wins the match', trophy: 1, onTotals: true });
  const firstOfTwo = await declareInTwoTurns('deals-2', 'declare');
  expect(told(firstOfTwo)).toEqual({ headline: 'The deal is over', trophy: null, onTotals: false });
});

test('the trophy is the match winner’s, whoever won the last deal', async () => {
  const moves = ['c', 'TS', 'c'];
  const { session } = await sit({
    ...freshTablePlay('deal-7'),
    format: 'deals-2',
    seats: [person, person],
    moves,
  });
  await session.reveal();
  await session.discard(session.position.value.groups[0]![0]!);
  await session.reveal();
  await session.drop();
  await session.nextDeal();
  await session.reveal();
  await session.drop();
  expect(session.position.value.view.sheet.map(({ winner }) => winner)).toEqual([1, 0]);
  expect(told(session.position.value)).toEqual({
    headline: 'Player 2 wins the match',
    trophy: 1,
    onTotals: true,
  });
});

test('a pool puts out whoever reaches its limit', async () => {
  const { session } = await sit({ ...freshTablePlay('deal-7'), format: 'pool-101', seats: [person, person] });
  while (session.position.value.view.winner === null) {
    await session.nextDeal();
    await session.reveal();
    await session.drop();
  }
  const { view } = session.position.value;
  expect([isOutOfPool(view, 0), isOutOfPool(view, 1)]).toEqual([true, false]);
});
