import { expect, test } from 'vitest';
import { workingOf } from '../../../../src/engine/board/meld.ts';
import { GOLD_EXAMPLES, SCORING_EXAMPLES, TWIST_SHIFTS } from '../../../../src/ui/screens/help/examples.ts';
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

test.each(Object.entries(TWIST_SHIFTS))('%s has the %i shifts that the help gives it', (twist, shifts) => {
  expect(open(freshBoard('twist', twist)).view.limits.shiftBudget).toBe(shifts);
});
