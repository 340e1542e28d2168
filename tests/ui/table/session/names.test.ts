import { expect, test } from 'vitest';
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
  expect(nameOf('\u202e ')).toBe('You');
});
