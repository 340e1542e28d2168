import { number, plural, translated } from '../language.ts';
import { shifts } from './grammar.ts';

export const result = {
  ask: { rummy: 'Finish now?', twist: 'Finish now?', maze: 'Give up?', mini: 'Give up?' },
  finishPays: (pay: number, total: number) =>
    pay === 0
      ? `Your total will be ${number(total)}.`
      : `Your unspent shifts pay ${number(pay)}, for a total of ${number(total)}.`,
  givingUpScores: 'Giving up scores 0.',
  stillThere: {
    rummy: 'There are still melds lying on the board.',
    twist: 'There are still melds lying on the board.',
    mini: 'There are melds on the board, though they may be bait.',
    maze: 'The next key is lying on the board right now.',
  },
  finished: 'Final score',
  finishedTight: 'Final score, Tight',
  won: 'Out of the maze in',
  gaveUp: 'You gave up',
  shifts,
  shiftsAndPar: (count: number, par: number) =>
    plural(count, { one: `# shift, par ${number(par)}`, other: `# shifts, par ${number(par)}` }),
  shiftsAndBest: (count: number, best: number) =>
    plural(count, {
      one: `# shift, best known ${number(best)}`,
      other: `# shifts, best known ${number(best)}`,
    }),
  gatesOpened: (count: number) => `${number(count)} of 6 gates`,
  cleared: 'Board cleared',
  atPar: 'At par!',
  overPar: (count: number) => `${number(count)} over par`,
  tilesMelded: (count: number, all: number) => `${number(count)} of ${number(all)} tiles melded.`,
  banked: {
    run: 'Banked a run.',
    set: 'Banked a set.',
  },
  melds: 'Banked melds',
  unspent: (count: number) => plural(count, { one: '# unspent shift', other: '# unspent shifts' }),
  total: 'Total',
  playAgain: 'Play again',
  practiceInHand: 'Unfinished practice',
  practiceInHandWhy: (moves: number) =>
    plural(moves, {
      one: 'Your practice game of this deal has # move. Starting afresh erases it.',
      other: 'Your practice game of this deal has # moves. Starting afresh erases it.',
    }),
  continuePractice: 'Continue it',
  startAfresh: 'Start afresh',
  newDeal: 'New deal',
};

export const resultWords = translated('result', result);
