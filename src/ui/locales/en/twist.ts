import { number, translated } from '../language.ts';
import { shifts } from './grammar.ts';

export const twist = {
  names: {
    six: 'Six shifts',
    sets: 'Sets only',
    rocks: 'Rocks',
    three: 'Three melds',
    rows: 'Rows only',
    flush: 'Flushes only',
    thrift: 'Thrift',
  },
  /** Each must fit the opening card: one line at best, and two at most. */
  rules: {
    six: 'Just six shifts: make each one count.',
    sets: 'Only sets bank: cards of one rank.',
    rocks: 'Twenty rocks never move, and never score.',
    three: 'The game ends with your third meld.',
    rows: 'Only rows slide. Columns do not.',
    flush: 'A meld must be a run with three of one suit.',
    thrift: 'Each shift that you do not spend pays 100.',
  },

  about: (name: string) => `${name}: rule and medal targets`,
  budget: shifts,
  eachPays: (pay: number) => `Each unspent shift pays ${number(pay)}.`,
  everyDay: 'Every day',
  highestGold: 'Gold does not stack: only a meld’s highest gold counts.',
  twoStandIns: 'A meld holds at most two stand-ins.',

  /** Under the board, in two short lines. */
  prompts: {
    sets: 'Trace a set, or slide a line.',
    flushes: 'Trace a run with three of a suit, or slide.',
    rows: 'Trace a run or a set, or slide a row.',
    slideLine: 'Nothing to bank yet. Slide a line.',
    slideRow: 'Nothing to bank yet. Slide a row.',
    noShifts: 'No shifts left, but there is still a meld to trace.',
    lastMeld: 'Your next meld ends the game.',
    thrift: (pay: number, total: number) =>
      `A shift costs ${number(pay)}. Finishing now scores ${number(total)}.`,
  },
  slots: (banked: number, most: number) => `Melds banked: ${number(banked)} of ${number(most)}.`,

  /** Each follows a hint’s “Look here for a run worth 60.” */
  spendsGold: 'It spends gold.',
  costsMore: (cost: number) => `The shifts cost more: ${number(cost)}.`,

  nothingInTwoShifts: 'Nothing that banks is within two shifts.',
  nothingInLastShift: 'Your last shift makes nothing that banks.',
};

export const twistWords = translated('twist', twist);
