import { expect, test } from 'vitest';
import { workingOf } from '../../../../src/engine/board/meld.ts';
import { twistOf } from '../../../../src/engine/twist/notation.ts';
import { GOLD_EXAMPLES, SCORING_EXAMPLES, TWIST_DAYS } from '../../../../src/ui/screens/help/examples.ts';
import { open } from '../../../../src/worker/board.ts';
import { freshBoard } from '../../../store/played.ts';

test.each(Object.entries(SCORING_EXAMPLES))(
  'the example of %s scores as it says',
  (_, { tiles, working }) => {
    expect(workingOf(tiles)).toEqual(working);
  },
);

test('two golds score as pictured, in Rummy and in Twist', () => {
  const { stacked, highestOnly } = GOLD_EXAMPLES;
  expect(workingOf(stacked.tiles, true)).toEqual(stacked.working);
  expect(workingOf(highestOnly.tiles, false)).toEqual(highestOnly.working);
});

test.each(Object.entries(TWIST_DAYS))(
  '%s has the weekday and the shifts that the help gives it',
  (twist, { day, shiftBudget }) => {
    expect(twistOf(day)).toBe(twist);
    expect(open(freshBoard('twist', day)).view.limits.shiftBudget).toBe(shiftBudget);
  },
);
