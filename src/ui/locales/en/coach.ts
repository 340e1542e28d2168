import { number, plural, translated } from '../language.ts';
import { points } from './grammar.ts';

export const coach = {
  coach: 'Coach',
  moves: {
    closed: 'Draw from the closed deck.',
    open: 'Take the open card.',
    drop: 'Drop.',
    discard: 'Discard this card.',
    declare: 'Put this card aside and declare.',
  },
  dropWhy: (expected: number) =>
    plural(expected, {
      one: 'Playing on would cost about # point.',
      other: 'Playing on would cost about # points.',
    }),
  reasons: {
    wins: 'It completes the hand.',
    joker: 'A joker fits anywhere.',
    melds: 'It goes into a meld:',
    replaces: 'It is of more use than:',
    completes: 'Any of these will complete the hand:',
    betterChance: 'It is the better chance.',
    leastNeeded: 'The hand needs it least.',
    allMelds: 'The rest are all in melds:',
  },
  lookFor: 'Look for:',
  looseWhy: (count: number) => `It goes with no other card, and counts ${points(count)}.`,
  saferWhy: (card: string, name: string) => `It is safer than the ${card}, since ${name} took:`,
  adviceTaken: (count: number) => `Advice taken: ${number(count)}`,
  showMe: 'Show me',

  seen: 'Cards seen',
  places: {
    unseen: 'Unseen',
    inHand: 'In your hand',
    withOthers: 'Taken by others',
    gone: 'Discarded or cut',
  },
  starter: 'First open card',
  threw: 'Discarded',
  took: 'Took',
};

export const coachWords = translated('coach', coach);
