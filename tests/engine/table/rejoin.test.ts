import { describe, expect, test } from 'vitest';
import { applyMove, type Match, startMatch } from '../../../src/engine/table/match.ts';
import { readTableMove, writeTableMove } from '../../../src/engine/table/notation.ts';
import type { Format } from '../../../src/engine/table/types.ts';
import { eventsOf, tableView } from '../../../src/engine/table/view.ts';

/** Throws the name of any refusal. */
function play(match: Match, moves: string): Match {
  return moves.split(' ').reduce((before, move) => {
    const outcome = applyMove(before, readTableMove(move));
    if (!outcome.ok) throw new Error(outcome.refusal);
    return outcome.state;
  }, match);
}

function poolAt(totals: number[], format: Format = 'pool-101', rejoining = true): Match {
  const players = totals.length;
  return { ...startMatch({ id: 'rejoin', rules: 'classic', format, players, rejoining }), totals };
}

/** Every seat but the last drops at once, for 20 points, or 25 in a 201 pool. */
const afterDrops = (match: Match) =>
  play(
    match,
    Array(match.totals.length - 1)
      .fill('x')
      .join(' '),
  );

describe('the offer to rejoin', () => {
  test.each([
    ['pool-101', [90, 59, 10], { seats: [0], total: 80 }],
    ['pool-101', [90, 60, 10], null],
    ['pool-201', [190, 149, 10], { seats: [0], total: 175 }],
    ['pool-201', [190, 150, 10], null],
    ['pool-101', [90, 90, 10], null],
    ['pool-101', [80, 10, 10], null],
    ['pool-101', [90, 81, 0, 30], { seats: [0, 1], total: 31 }],
    ['deals-3', [90, 10, 10], null],
  ] as const)('in %s from %j is %j', (format, totals, offer) => {
    expect(tableView(afterDrops(poolAt([...totals], format)), null).rejoinOffer).toEqual(offer);
  });

  test('is not made unless the pool was set up with it', () => {
    const match = afterDrops(poolAt([90, 10, 10], 'pool-101', false));
    expect(match.rejoinOffer).toBeNull();
    expect(() => play(match, 'r0')).toThrow('cannot-rejoin');
  });

  test('lapses with the next deal, and is not made again', () => {
    const next = play(afterDrops(poolAt([90, 10, 10])), 'n');
    expect(next.rejoinOffer).toBeNull();
    expect(() => play(next, 'x r0')).toThrow('cannot-rejoin');
  });
});

describe('rejoining', () => {
  const offered = afterDrops(poolAt([90, 81, 59, 0]));

  test('gives those who rejoin together the same total, even past the limit', () => {
    const both = play(offered, 'r1 r0');
    expect(both.totals).toEqual([80, 80, 79, 0]);
    expect(both.rejoinOffer).toBeNull();
    expect(both.rejoins).toEqual([1, 0].map((seat) => ({ seat, afterDeal: 0, total: 80 })));
  });

  test('deals in only those who took it', () => {
    const { seats, turn } = tableView(play(offered, 'r1 n'), null);
    expect(seats.map(({ cards }) => cards)).toEqual([0, 13, 13, 13]);
    expect(turn).toBe(1);
  });

  test('is for once only', () => {
    const again = play({ ...play(offered, 'r1 n'), totals: [110, 90, 10, 10] }, 'x x');
    expect(again.contending).toEqual([false, false, true, true]);
    expect(again.rejoinOffer).toBeNull();
  });

  test.each([
    ['r2', 'cannot-rejoin'],
    ['r5', 'cannot-rejoin'],
    ['r0 r0', 'cannot-rejoin'],
    ['n r0', 'deal-not-over'],
    ['n n', 'deal-not-over'],
  ])('"%s" is refused as %s', (moves, refusal) => expect(() => play(offered, moves)).toThrow(refusal));

  test('names its seat, in the notation and in its one event', () => {
    const move = { kind: 'rejoin', seat: 1 } as const;
    expect(writeTableMove(move)).toBe('r1');
    expect(eventsOf(offered, move, play(offered, 'r1'), null)).toEqual([
      { kind: 'rejoined', seat: 1, total: 80 },
    ]);
  });
});
