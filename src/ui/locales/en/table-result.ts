import { translated } from '../language.ts';
import { points } from './grammar.ts';

export const tableResult = {
  youWinDeal: 'You win the deal!',
  winsDeal: (name: string) => `${name} wins the deal`,
  youWinMatch: 'You win the match!',
  winsMatch: (name: string) => `${name} wins the match`,
  dealOver: 'The deal is over',
  endings: { 'deck-spent': 'The deck ran out', 'turn-limit': 'The turns ran out' },
  reasons: {
    declared: 'Declared',
    'last-in': 'Last one in',
    counted: 'Cards counted',
    'first-drop': 'First drop',
    'middle-drop': 'Middle drop',
    invalid: 'Invalid declaration',
  },
  declaredAfterInvalid: 'A valid declaration then ended the deal, but the 80 points stand.',
  lastInAfterInvalid: 'Last one in, but the 80 points stand.',
  capped: 'A hand counts 80 at most.',
  rejoinTerms: (total: number) =>
    `Whoever has just gone out may come back once, on ${points(total)}. The offer ends with the next deal.`,
  rejoin: 'Rejoin',
  rejoinAs: (name: string) => `Rejoin: ${name}`,
  mayRejoin: (name: string) => `${name} has yet to decide.`,
  scoresheet: 'Scoresheet',
  deal: 'Deal',
  total: 'Total',
  nextDeal: 'Next deal',
  playAgain: 'Play again',

  replay: 'Replay',
  friend: 'Friend',
};

export const tableResultWords = translated('tableResult', tableResult);
