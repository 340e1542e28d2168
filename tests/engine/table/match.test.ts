import { describe, expect, test } from 'vitest';
import { dailyRecord } from '../../../src/engine/table/notation.ts';
import { playRecord } from '../../../src/engine/table/record.ts';
import type { Format } from '../../../src/engine/table/types.ts';
import { tableView } from '../../../src/engine/table/view.ts';
import { cards } from './support.ts';

/** Matches of drops alone, whose scores do not depend on the cards. */
function played(format: Format, players: number, moves: string) {
  const { match, refused } = playRecord({
    id: 'match',
    rules: 'classic',
    format,
    players,
    moves: cards(moves),
  });
  return { ...tableView(match, 0), totals: match.totals, refusal: refused?.refusal };
}

const deals = (count: number, moves: string) => Array(count).fill(moves).join(' n ');

test('the first turn moves on one seat each deal, and each deal is a new shuffle', () => {
  const views = ['', 'x x n', 'x x n x x n', 'x x n x x n x x n'].map((moves) => played('deals-6', 3, moves));
  expect(views.map(({ turn }) => turn)).toEqual([0, 1, 2, 0]);
  expect(new Set(views.map(({ hand }) => hand.join())).size).toBe(4);
});

describe('a set number of deals', () => {
  test('is won by the lowest total, and then takes no move', () => {
    expect(played('deals-3', 2, deals(2, 'x'))).toMatchObject({ phase: 'deal-over', winner: null });
    expect(played('deals-3', 2, deals(3, 'x'))).toMatchObject({
      phase: 'match-over',
      totals: [40, 20],
      winner: 1,
    });
    expect(played('deals-3', 2, deals(4, 'x')).refusal).toBe('match-over');
  });

  test('a tie for lowest plays one more deal among the tied alone', () => {
    const tied = played('deals-2', 3, 'x x n x x n');
    expect(tied).toMatchObject({ totals: [20, 40, 20], tieBreak: true, turn: 2 });
    expect(tied.seats.map(({ status, cards }) => [status, cards])).toEqual([
      ['playing', 13],
      ['out', 0],
      ['playing', 13],
    ]);
    const end = played('deals-2', 3, 'x x n x x n x');
    expect(end).toMatchObject({ totals: [20, 40, 40], winner: 0 });
    expect(end.sheet[2]!.scores[1]).toBeNull();
  });
});

describe('a pool', () => {
  test('puts a player out on reaching 101, and the last one in wins', () => {
    expect(played('pool-101', 2, deals(10, 'x'))).toMatchObject({ totals: [100, 100], winner: null });
    expect(played('pool-101', 2, deals(11, 'x'))).toMatchObject({ totals: [120, 100], winner: 1 });
  });

  test('goes on among the rest, with the same two decks', () => {
    const view = played('pool-101', 3, `${deals(8, 'x x')} n`);
    expect(view).toMatchObject({ totals: [100, 120, 100], tieBreak: false, turn: 2, closed: 106 - 26 - 2 });
    expect(view.seats[1]!.status).toBe('out');
  });

  test('of 201 charges 25 and 50 for drops', () => {
    const [first, second] = [0, 1].map(
      (seat) => tableView(playRecord(dailyRecord('match')).match, seat).hand[0],
    );
    expect(played('pool-201', 2, 'x').totals).toEqual([25, 0]);
    expect(played('pool-201', 2, `c ${first} c ${second} x`).totals).toEqual([50, 0]);
  });

  test('if all would go out, the lowest total wins, and a tie plays on', () => {
    const start = `${deals(10, 'x')} n`;
    const { hand } = played('pool-101', 2, `${start} c`);
    const invalid = `${start} c ${hand.join('-')}`;
    expect(played('pool-101', 2, `${invalid} x`)).toMatchObject({ totals: [180, 120], winner: 1 });

    const { match } = playRecord({ ...dailyRecord('match', cards(`${invalid} c`)), format: 'pool-101' });
    const both = `${invalid} c ${tableView(match, 1).hand.join('-')} x`;
    expect(played('pool-101', 2, both)).toMatchObject({ totals: [180, 180], winner: null });
    expect(played('pool-101', 2, `${both} n x`)).toMatchObject({
      totals: [180, 200],
      winner: 0,
      tieBreak: true,
    });
  });
});
