import { plural, translated } from '../language.ts';

export const tableReplay = {
  everyHand: 'Every hand, face up',
  asDealt: 'The cards as dealt.',
  deckOrder: 'Order of the cards',
  closedDeck: 'Closed deck, next card first',
  openPile: 'Open pile, top card first',
  reviewing: 'The coach is looking through the turns…',
  slips: (count: number) =>
    count === 0
      ? 'The coach found no better move.'
      : plural(count, { one: 'The coach has pinned # slip.', other: 'The coach has pinned # slips.' }),
  leavesTable:
    'This opens a practice deal, away from the table. The others may have to wait until you return, with Back or from Home.',
  nextSlip: 'Next slip',
  instead: 'Better:',
};

export const tableReplayWords = translated('tableReplay', tableReplay);
