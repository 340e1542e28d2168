import { expect, test } from 'vitest';
import { workingOf } from '../../../../src/engine/board/meld.ts';
import { SCORING_EXAMPLES } from '../../../../src/ui/screens/help/examples.ts';

test.each(Object.entries(SCORING_EXAMPLES))(
  'the example of %s scores as it says',
  (_, { tiles, working }) => {
    expect(workingOf(tiles)).toEqual(working);
  },
);
