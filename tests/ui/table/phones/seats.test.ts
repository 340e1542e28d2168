import { expect, test } from 'vitest';
import type { SeatedPlayer } from '../../../../src/games/table-play.ts';
import { seatsToOffer } from '../../../../src/ui/table/phones/session/seats.ts';

const PLAYERS: SeatedPlayer[] = [
  { name: 'Hari', level: null },
  { name: 'Asha', level: null, presence: 'present' },
  { name: 'Ravi', level: null, presence: 'away' },
  { name: 'Meena', level: 'easy' },
];

test.each([
  ['a namesake’s seat alone, in any case', 'asha', false, [1]],
  ['a namesake’s seat that a bot has been keeping', 'Meena', false, [3]],
  ['never the host’s seat', 'Hari', true, []],
  ['no taken seat while there is room', 'Zoya', true, []],
  ['the seats that no person is playing, when there is no room', 'Zoya', false, [2, 3]],
])('someone who knocks is offered %s', (_, name, hasRoom, seats) => {
  expect(seatsToOffer(PLAYERS, name, hasRoom)).toEqual(seats);
});
