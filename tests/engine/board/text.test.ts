import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_SHAPE } from '../../../src/engine/board/shape.ts';
import { formatBoard, formatPassage, parseBoard, parseMaze } from '../../../src/engine/board/text.ts';
import { anyBoard, boardWith, COMB } from './support.ts';

const board = formatBoard(FULL_SHAPE, boardWith(['AS ** x3!']));
const passages = COMB.passages.map(formatPassage);
const gates = COMB.gates.map(formatPassage);

test('every board survives being written and read', () => {
  fc.assert(
    fc.property(anyBoard, (any) => {
      expect(parseBoard(FULL_SHAPE, formatBoard(FULL_SHAPE, any))).toEqual(any);
    }),
  );
});

test('spacing and line breaks in a pasted board do not matter', () => {
  expect(parseBoard(FULL_SHAPE, ` ${board.replaceAll(' / ', '/\r\n').replaceAll(' ', '  ')}\n`)).toEqual(
    parseBoard(FULL_SHAPE, board),
  );
});

test.each([
  [board.slice(0, board.lastIndexOf('/')), 'a board has 12 rows, not 11'],
  [board.replace('AS ', ''), 'row 2 has 9 squares, not 10'],
  [board.replace('AS', '1S'), '"1S" is not a tile'],
  [board.replace('AS', '..'), 'a2 is not a cut corner'],
  [board.replace('..', 'AS'), 'a1 is a cut corner'],
])('a bad board is named: %#', (text, message) =>
  expect(() => parseBoard(FULL_SHAPE, text)).toThrow(message),
);

test('gates come to face along the route, however they are written', () => {
  const backwards = gates.map((gate) => gate.split('-').reverse().join('-'));
  expect(parseMaze(passages, backwards)).toEqual(COMB);
});

test.each([
  [passages.slice(1), gates, 'a maze has 117 passages, not 116'],
  [passages.with(20, 'a1-c1'), gates, '"a1-c1" is not two neighbouring squares'],
  [passages.with(20, 'a1-b1-c1'), gates, 'is not two neighbouring squares'],
  [passages.with(passages.indexOf('a2-b2'), 'c2-c3'), gates, 'no passages lead from a1 to a2'],
  [passages, gates.slice(1), 'a maze has 6 gates, not 5'],
  [passages, gates.with(5, 'a2-b2'), 'gate a2-b2 is not on the route'],
  [passages, gates.with(5, gates[4]!), 'gate f1-g1 does not come after'],
])('a bad maze is named: %#', (tree, stops, message) =>
  expect(() => parseMaze(tree, stops)).toThrow(message),
);
