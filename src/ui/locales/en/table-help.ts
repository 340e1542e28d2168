import { translated } from '../language.ts';

export const tableHelp = {
  goal: 'Be the first to arrange all 13 cards into melds. Points are penalties: the lowest total wins.',
  turn: 'A turn',
  draw: 'Draw from the closed deck or the open pile: tap it, or drag a card to your hand.',
  discard: 'Discard one card, but not the one you just took from the open pile.',
  group: 'Drag cards to arrange them. Or select some, and tap Group or the label under a group.',
  melds: 'Melds',
  examples: {
    pure: 'Three or more in a row in one suit, with no joker.',
    sequence: 'The same, with jokers standing in.',
    set: 'Three or four of one rank, all in different suits. Jokers may stand in.',
    invalid: 'The ace is low or high, never both.',
  },
  printed: 'The two printed jokers are jokers in every deal. Small pictures show them as a star.',
  wild: 'One card is cut. Every card of its rank is a joker for the deal. In these pictures 8s are wild.',
  declaring: 'Declaring',
  declare:
    'Draw, put one card aside and submit the other 13. Every group must be a meld, and one must be pure.',
  invalid: 'An invalid declaration costs 80 points.',
  points: 'Points',
  counted:
    'The others count the cards outside their melds, up to 80. A, K, Q and J are 10, jokers 0, and the rest their number.',
  drops: 'Dropping costs 20 before your first draw, and 40 after it. In a 201 pool it is 25 and 50.',
  goodPlay: 'Good play',
  tips: {
    pure: 'Build the pure sequence first. Without it you cannot declare.',
    middle: 'Keep middle cards. They fit more sequences than kings and aces.',
    jokers: 'Keep your jokers. They fill any gap and count nothing.',
    high: 'Shed high cards that fit nowhere. They cost the most.',
    watch: 'Watch what the next player takes, and do not discard its neighbours.',
    drop: 'Drop a hand with no joker and no start of a sequence. 20 points beat 80.',
  },
  club: 'Club rules',
  clubRules: {
    decks: 'There are always two decks.',
    sequences:
      'You need two sequences, one of them pure. A wild card in its own place keeps a sequence pure.',
    count: 'Without a pure sequence every card counts. Without a second sequence, all but the pure one do.',
    jokers: 'A discarded joker cannot be taken.',
    invalid: 'An invalid declaration puts you out of the deal.',
  },
  keyboard: 'Keyboard',
  keys: {
    draw: 'Draw: closed deck, open pile',
    cards: 'Go from card to card',
    groups: 'Go from group to group',
    select: 'Select, clear the selection',
    move: 'Move a card',
    group: 'Make a new group',
    sort: 'Sort by suit, by rank, or best',
    discard: 'Discard',
  },
  replay:
    'After a deal, Replay shows every hand face up, with the slips pinned. From any move you can play on and try another card.',
};

export const tableHelpWords = translated('tableHelp', tableHelp);
