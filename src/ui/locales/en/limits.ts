import { plural, translated } from '../language.ts';

export const limits = {
  refusals: {
    'only-rows-slide': 'Only rows slide.',
    'only-sets-bank': 'Only sets bank.',
    'only-flushes-bank': 'A meld must be a run with three of one suit.',
  },
  rock: 'A rock cannot be part of a meld.',
  lengths: 'Scoring: four squares ×1.5, five ×2, six or more ×3.',
  flush: 'A run with three of a suit ×2.',
  standIn: 'A stand-in counts 7.',
  mostStandIns: (count: number) =>
    plural(count, { one: 'At most # stand-in to a meld.', other: 'At most # stand-ins to a meld.' }),
  highestGold: 'Only a meld’s highest gold counts.',
  askLastMeld: 'Bank your last meld?',
  endsTheGame: 'This meld ends the game.',
  bankAndFinish: 'Bank and finish',
};

export const limitWords = translated('limits', limits);
