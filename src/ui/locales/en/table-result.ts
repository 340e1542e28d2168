import { number, translated } from '../language.ts';

const tableResult = {
  youWinDeal: 'You win the deal!',
  winsDeal: (name: string) => `${name} wins the deal`,
  youWinMatch: 'You win the match!',
  winsMatch: (name: string) => `${name} wins the match`,
  endings: { 'deck-spent': 'The deck ran out', 'turn-limit': 'The turns ran out' },
  reasons: {
    declared: 'Declared',
    'last-in': 'Last one in',
    counted: 'Cards counted',
    'first-drop': 'First drop',
    'middle-drop': 'Middle drop',
    invalid: 'Invalid declaration',
  },
  capped: 'A hand counts 80 at most.',
  scoresheet: 'Scoresheet',
  deal: 'Deal',
  total: 'Total',
  nextDeal: 'Next deal',
  playAgain: 'Play again',
  adviceTaken: (count: number) => `Advice taken: ${number(count)}`,

  replay: 'Replay',
  move: 'Move',
  previous: 'Previous move',
  next: 'Next move',
  asDealt: 'The cards as dealt.',
  closedDeck: 'Closed deck, next card first',
  openPile: 'Open pile, top card first',
  reviewing: 'The coach is looking through your turns…',
  noBetter: 'The coach found no clearly better move.',
  better: 'The coach would have played these differently:',
  moveNumber: (move: number) => `Move ${number(move)}`,
};

declare module '../language.ts' {
  interface Messages {
    tableResult: typeof tableResult;
  }
}

export const resultWords = translated('tableResult', tableResult);
