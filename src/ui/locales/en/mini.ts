import { number, translated } from '../language.ts';

export const mini = {
  par: (par: number) => `Par ${number(par)}`,
  coursePlace: (place: number, all: number) => `${number(place)} of ${number(all)}`,
  prompt: 'Meld every tile, in as few shifts as you can.',
  promptToTrace: 'Trace runs and sets until every tile is melded.',
  startAgain: 'Start again',
  startedAgain: 'Back at the start.',
  meld: {
    run: 'A run.',
    set: 'A set.',
  },
  allMelded: 'Every tile is melded!',
  deadEnd: {
    pocket: 'The walled-in tiles are too few for a meld.',
    ranks: 'The tiles left cannot all make melds.',
  },
  walledIn: 'walled in',
  impossible: 'The board cannot be cleared from here.',
  shiftsNeeded: (count: number) => `Shifts still needed: ${number(count)}.`,
  group: (group: number, tiles: string) => `Group ${number(group)}: ${tiles}.`,
  givingUp: {
    daily: 'You will see a line at par, but earn no medal, and this puzzle will not count for your streak.',
    practice: 'Giving up earns no medal.',
  },
  nextPuzzle: 'Next puzzle',
  help: {
    goal: 'Meld every tile of a small board, in as few shifts as you can.',
    example: 'Here the first column slides down. That leaves 5 6 7 8 9 and A 2 3 4 to trace.',
    star: 'A star fills any gap, but is never first or last.',
    bait: 'A ready-made meld may be bait: first work out which tiles belong together.',
    bankEarly:
      'So par sometimes needs a meld banked before the last shift, as it always does on Thursday and Sunday.',
    free: 'Taking back and starting again are free, in the daily puzzle too. Your result is the first line that clears it.',
    medals: 'Par and medals',
    parIs: 'Par is the fewest shifts that can clear the board.',
    within: (count: number) => `Up to ${number(count)} over par`,
    atPar: 'At par',
    anyClearing: 'Any clearing',
    week: 'The week',
  },
};

export const miniWords = translated('mini', mini);
