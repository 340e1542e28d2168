import { number, plural, translated } from '../language.ts';

export const solver = {
  findingTargets: 'Working out the medals…',
  findingHint: 'Looking for a hint…',
  findingMoments: 'Looking for better lines…',
  stopped: 'The search was stopped.',
  failed: 'The search failed.',
  tryAgain: 'Try again',

  targets: 'Medal targets',
  /** `medal` is a medal's name. */
  target: {
    anyWin: (medal: string) => `${medal}: any number of shifts`,
    score: (medal: string, score: number) => `${medal}: ${number(score)} or more`,
    shifts: (medal: string, shifts: number) =>
      plural(shifts, { one: `${medal}: # shift`, other: `${medal}: # shifts or fewer` }),
  },
  reached: 'Reached',
  noMedal: 'No medal this time',
  shortBy: {
    score: (points: number) =>
      plural(points, { one: '# point from the next medal.', other: '# points from the next medal.' }),
    shifts: (shifts: number) =>
      plural(shifts, { one: '# shift from the next medal.', other: '# shifts from the next medal.' }),
  },
  matchedSolver: 'You matched the solver.',
  cannotBeBeaten: 'It cannot be done in fewer.',
  beatSolver: 'You beat the solver!',
  hintsUsed: (count: number) => plural(count, { one: '# hint used', other: '# hints used' }),

  /** A hint's words must fit three short lines. */
  lookHere: {
    run: (score: number) => `Look here for a run worth ${number(score)}.`,
    set: (score: number) => `Look here for a set worth ${number(score)}.`,
  },
  lookForKey: 'Look here for the next key.',
  /** `shift` is such as "Row 3 left". */
  slideThis: (shift: string) => `Slide: ${shift}.`,
  traceThis: 'Trace these.',
  tellMore: 'Tell me more',
  noMeldInTwoShifts: 'No meld is within two shifts.',
  noMeldInLastShift: 'Your last shift cannot make a meld.',
  belongTogether: 'Tiles marked alike belong together.',
  noClearingFound: 'No way to clear it found. There may still be one.',
  noWayOutFound: 'No way out found. There may still be one.',

  review: 'Review',
  silverLine: 'Silver line',
  parLine: 'Line at par',
  crownLine: 'Crown line',
};

export const solverWords = translated('solver', solver);
