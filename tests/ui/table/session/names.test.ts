import { expect, test } from 'vitest';
import { LEVELS } from '../../../../src/engine/table/notation.ts';
import type { SeatedPlayer } from '../../../../src/games/table-play.ts';
import { seatName } from '../../../../src/ui/table/session/names.ts';

const bot = { name: '', level: 'easy' } as const;
const nameOf = (name: string) => seatName([{ name, level: null }, bot], 0);

test.each([
  ['Asha', 'Asha'],
  ['سلمى', 'سلمى'],
  ['👩‍👧 می‌نا', '👩‍👧 می‌نا'],
  ['\u202eAsha', 'Asha'],
  ['A\u2069\u202esha', 'Asha'],
  ['A\u2067sha', 'Asha'],
  ['A\u2029s\nha', 'Asha'],
])('the name %j is isolated, and holds nothing that could end the isolate', (name, shown) => {
  expect(nameOf(name)).toBe(`\u2068${shown}\u2069`);
});

test('a name that shows nothing gives way to the usual one', () => {
  expect(['\u202e ', '\u200b', '\u3164'].map(nameOf)).toEqual(['You', 'You', 'You']);
});

const namesAt = (seats: readonly SeatedPlayer[]) => seats.map((_, seat) => seatName(seats, seat));

test.each(LEVELS)('six %s bots have six names', (level) => {
  expect(new Set(namesAt(Array(6).fill({ name: '', level }))).size).toBe(6);
});

test('a bot leaves a name to the person who has it', () => {
  const seats = [{ name: 'pip', level: null }, bot, { name: '', level: 'expert' }, bot] as const;
  expect(namesAt(seats).slice(1)).toEqual(['Momo', 'Vera', 'Tuk']);
});

test('people with one name can be told apart', () => {
  const seats = ['Sam', 'Asha', 'sam', 'S\u200bam'].map((name) => ({ name, level: null }));
  const shown = ['Sam', 'Asha', 'sam (2)', 'S\u200bam (3)'];
  expect(namesAt(seats)).toEqual(shown.map((name) => `\u2068${name}\u2069`));
});
