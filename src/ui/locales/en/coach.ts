import { number, plural, translated } from '../language.ts';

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
  distance: (cards: number) =>
    plural(cards, {
      one: 'The hand is then # card from declaring.',
      other: 'The hand is then # cards from declaring.',
    }),
  completes: 'Cards that complete the hand',
  helps: 'Cards that bring it nearer',
  unseenCount: (count: number) => `Still unseen: ${number(count)}`,
  collecting: (name: string) => `${name} plays next, and has been collecting:`,
  collectingNothing: (name: string) => `${name} plays next, and holds no card from the open pile.`,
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

  reviewing: 'The coach is looking through the turns…',
  noSlips: 'The coach found no clearly better move.',
  slips: 'The coach had clearly better moves here:',
  moveNumber: (move: number) => `Move ${number(move)}`,
};

export const coachWords = translated('coach', coach);
