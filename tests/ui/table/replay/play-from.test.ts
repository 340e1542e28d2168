import { expect, test } from 'vitest';
import { dailyRecord } from '../../../../src/engine/table/notation.ts';
import type { SeatedPlayer } from '../../../../src/games/table-play.ts';
import { practiceFrom } from '../../../../src/ui/table/replay/play-from.ts';
import { cardsOf } from '../../../../src/ui/table/session/hand.ts';
import * as table from '../../../../src/worker/table.ts';

const HERE: SeatedPlayer = { name: 'Asha', level: null };
const ON_ANOTHER_PHONE: SeatedPlayer = { name: 'Ben', level: null, presence: 'present' };
const BOT: SeatedPlayer = { name: '', level: 'easy' };

/** Seat 0 draws and discards, and then seats 1 and 2 drop. */
function threeSeats() {
  const start = { ...dailyRecord('deal-7', ['c']), players: 3 };
  const record = { ...start, moves: ['c', table.botMove(start, 'medium'), 'x', 'x'] };
  return table.replayOf(table.finishedDeal(record, 0));
}

test('a practice deal takes up the same cards where the replay stands', () => {
  const replay = threeSeats();
  const { from, rules, format } = practiceFrom(replay, 1, [HERE, BOT, BOT])!;
  const view = table.view({ id: 'another', rules, format, players: 3, ...from! }, 0);
  expect(cardsOf(from!.groups[0]!)).toEqual(replay.frames[1]!.hands[0]!.groups.map(({ cards }) => cards));
  expect(view.phase).toBe('discard');
  expect(view.hand.toSorted()).toEqual(
    replay.frames[1]!.hands[0]!.groups.flatMap(({ cards }) => cards).toSorted(),
  );
});

test.each([
  ['the deal is over', 4, [HERE, BOT, BOT], 1],
  ['the player has dropped', 3, [BOT, HERE, BOT], 2],
])('once %s, it starts from the player’s last move', (_, position, seats, movesKept) => {
  expect(practiceFrom(threeSeats(), position, seats)?.from?.moves).toHaveLength(movesKept);
});

test('a bot plays for someone on another device, and with nobody here there is no practice', () => {
  expect(practiceFrom(threeSeats(), 0, [HERE, ON_ANOTHER_PHONE, BOT])?.seats).toEqual([
    HERE,
    { name: '', level: 'medium' },
    BOT,
  ]);
  expect(practiceFrom(threeSeats(), 0, [ON_ANOTHER_PHONE, ON_ANOTHER_PHONE, BOT])).toBeNull();
});
