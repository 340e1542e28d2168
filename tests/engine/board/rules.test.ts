import { describe, expect, test } from 'vitest';
import { canBank, scoreOf } from '../../../src/engine/board/game.ts';
import { COLUMNS, SQUARES } from '../../../src/engine/board/notation.ts';
import { RUMMY } from '../../../src/engine/board/rules.ts';
import { FULL_SHAPE, shapeOf } from '../../../src/engine/board/shape.ts';
import { shiftsOf } from '../../../src/engine/board/shift.ts';
import { type BoardRules, startGame } from '../../../src/engine/board/state.ts';
import { formatBoard, parseBoard } from '../../../src/engine/board/text.ts';
import { viewOf } from '../../../src/engine/board/view.ts';
import { dealGame } from '../../../src/engine/modes/deal.ts';
import { boardWith, played, refusalOf } from './support.ts';

test.each([
  ['rummy', false, 'rummy'],
  ['rummy', true, 'rummy-tight'],
  ['maze', false, 'maze'],
  ['maze', true, 'maze'],
] as const)('%s with tight %s is played by the rules named %s', (mode, tight, rules) => {
  expect(viewOf(dealGame({ mode, id: 'rules', tight }))).toMatchObject({ mode, rules });
});

test('the full shape has the squares that pages draw', () => expect(FULL_SHAPE.squares).toEqual(SQUARES));

describe('the engine plays by whatever value it is given', () => {
  const board = boardWith(['5S 6H 7D', '9S 9H 9D', 'KC 2D']);
  const startWith = (change: Partial<BoardRules>) => startGame({ ...RUMMY, ...change }, board);

  test('a budget and its pay', () => {
    const start = startWith({ shiftBudget: 2, unspentShiftPay: 100 });
    expect(scoreOf(played(start, ['R4', 'end']))).toBe(100);
    expect(refusalOf(played(start, ['R4', 'R4']), 'R4')).toBe('no-shifts-left');
  });

  test('what banks, which also says when the game is played out', () => {
    const start = startWith({
      shiftBudget: 1,
      meldRefusal: ({ kind }) => (kind === 'set' ? null : 'not-the-key'),
    });
    expect(refusalOf(start, 'a2-b2-c2')).toBe('not-the-key');
    expect(played(start, ['R4']).over).toBeNull();
    expect(played(start, ['R4', 'a3-b3-c3']).over).toBe('played-out');
  });

  test('a small rectangle, with an ending of its own', () => {
    const shape = shapeOf({ columns: 3, rows: 3, cutCorners: false });
    const rules: BoardRules = {
      ...RUMMY,
      shape,
      ending: (state) => (shape.squares.every((square) => state.board.locked[square]) ? 'won' : null),
    };
    const start = startGame(rules, parseBoard(shape, '6D AC 2H / 7H 9S 3D / 5H 8S 4S'));
    expect(shiftsOf(shape)).toHaveLength(12);
    expect(canBank(start)).toBe(true);
    expect(viewOf(start).steps[2]).toEqual([1, 2 + COLUMNS]);
    expect([refusalOf(start, 'R4'), refusalOf(start, 'b1-c1-d1')]).toEqual(['line-is-stuck', 'broken-path']);

    const banked = played(start, ['Da', 'a1-a2-a3-b3-b2']);
    expect(formatBoard(shape, banked.board)).toBe('5H! AC 2H / 6D! 9S! 3D / 7H! 8S! 4S');
    expect(played(banked, ['b1-c1-c2-c3']).over).toBe('won');
  });
});
