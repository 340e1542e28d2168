import { expect, test } from 'vitest';
import { dailyRecord, writeTableMove } from '../../src/engine/table/notation.ts';
import { playRecord } from '../../src/engine/table/record.ts';
import type { TableRecord } from '../../src/engine/table/types.ts';
import { seatView, seatViewOf, tableView } from '../../src/engine/table/view.ts';
import * as coach from '../../src/worker/coach.ts';
import * as table from '../../src/worker/table.ts';
import { finished, step } from './table-support.ts';

const DAILY = dailyRecord('2026-01-01');

const review = (record: TableRecord, seats: number[]) =>
  coach.review(table.finishedDeal(record, 0), seats, () => {});

test('the advice is what the expert would do, and its own play has no slips', () => {
  const record = finished(dailyRecord('coached'), 'expert');
  for (const count of [0, 1]) {
    const advice = coach.advise(table.view({ ...record, moves: record.moves.slice(0, count) }, 0));
    expect(writeTableMove(advice.move)).toBe(record.moves[count]);
  }
  expect(review(record, [0])).toEqual([]);
});

test('the table as the mover is shown it holds all that a bot is given', () => {
  const record = finished({ ...dailyRecord('shown'), rules: 'club', players: 3, moves: ['x'] });
  playRecord(record, ({ before }) => {
    expect(seatViewOf(tableView(before, before.deal.turn))).toEqual(seatView(before.deal));
  });
});

test("the tracker's unseen cards are the closed deck and the hidden part of the other hands", () => {
  const record = finished({ ...dailyRecord('tracked'), players: 3 });
  for (let count = 0; count < record.moves.length; count += 3) {
    const partial = { ...record, moves: record.moves.slice(0, count) };
    const { closed, players, pile } = playRecord(partial).match.deal;
    const hidden = [...closed, ...players[0]!.hand, ...players[2]!.hand];
    for (const { card, unseen, withOthers, inPile } of coach.tracker(table.view(partial, 1))) {
      expect(unseen + withOthers).toBe(hidden.filter((each) => each === card).length);
      expect(inPile).toBe(pile.filter((each) => each === card).length);
    }
  }
});

test('the review marks a thrown joker, for the seats asked about only', () => {
  const opening = finished(DAILY).moves.slice(0, 3);
  const record = finished({ ...DAILY, moves: [...opening, 'JK'] });
  const slip = { frame: 4, seat: 1, played: { kind: 'discard', card: 'JK' } };
  expect(review(record, [1])).toContainEqual(expect.objectContaining(slip));
  expect(review(record, [0]).map(({ seat }) => seat)).not.toContain(1);
});

test('the review marks a missed declaration, an invalid one, and the drop of a good hand', () => {
  const won = finished(DAILY);
  const last = won.moves.length - 1;
  const before = { ...won, moves: won.moves.slice(0, last) };
  const { turn } = table.view(before, null);
  const aside = won.moves[last]!.slice(0, 2);
  for (const instead of [aside, aside + won.moves[last]!.slice(2).replace(/(?<=.)-/g, '')]) {
    const slips = review(finished(step(before, instead).record), [turn]);
    expect(slips.find(({ frame }) => frame === last + 1)?.better.move.kind).toBe('declare');
  }
  const dropped = { ...won, moves: [...won.moves.slice(0, 2), 'x'] };
  expect(review(dropped, [1])).toMatchObject([{ frame: 3, played: { kind: 'drop' } }]);
});

test('there is no review of a live deal, and no advice after one or out of turn', () => {
  expect(() => review(DAILY, [0])).toThrow('not over');
  expect(() => coach.advise(table.view({ ...DAILY, moves: ['x'] }, 0))).toThrow('no move to make');
  expect(() => coach.advise(table.view(DAILY, 1))).toThrow('no move to make');
});
