import { number, plural, translated } from '../language.ts';

const points = (count: number) => plural(count, { one: '# point', other: '# points' });

const table = {
  you: 'You',
  bot: 'Bot',
  botNumber: (seat: number) => `Bot ${number(seat)}`,
  playerNumber: (seat: number) => `Player ${number(seat)}`,
  levels: { easy: 'Easy', medium: 'Medium', expert: 'Expert' },
  rules: { classic: 'Classic', club: 'Club' },
  deals: (count: number) => plural(count, { one: '# deal', other: '# deals' }),
  pool: (limit: number) => `Pool ${number(limit)}`,
  dealNumber: (deal: number) => `Deal ${number(deal)}`,
  tieBreak: 'Tie-break',
  points,
  statuses: { dropped: 'Dropped', 'put-out': 'Put out', out: 'Out' },
  invalid: 'Invalid declaration',
  lastTook: (card: string) => `Last took the ${card}.`,

  wild: 'Wild',
  wildCard: (card: string) => `${card}, wild`,
  cutCard: (card: string, rank: string) => `Cut card: ${card}. Wild rank: ${rank}.`,
  closedDeck: (count: number) => plural(count, { one: 'Closed deck, # card', other: 'Closed deck, # cards' }),
  openPile: (card: string) => `Open pile, ${card}`,
  emptyPile: 'Open pile, empty',
  putAside: 'Put aside to declare',
  takeBackCard: (card: string) => `Take back the ${card}`,
  hand: 'Your hand',
  kinds: { pure: 'Pure', sequence: 'Sequence', set: 'Set', invalid: 'No meld' },
  groupLabel: (place: number, kind: string, count: number) =>
    `Group ${number(place)}: ${kind}, ${points(count)}`,
  moveHere: 'Moves the selected cards here',

  group: 'Group',
  bySuit: 'Suits',
  byRank: 'Ranks',
  best: 'Best',
  discard: 'Discard',
  drop: 'Drop',
  declare: 'Declare',
  takeBack: 'Take back',
  submit: 'Submit',
  menu: 'Menu',
  speed: 'Opponents’ speed',
  speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
  assistance: 'Assistance',
  newMatch: 'New match',

  drawPrompt: 'Draw a card.',
  discardPrompt: 'Discard a card.',
  declarePrompt: 'You can declare!',
  submitPrompt: 'Arrange your melds, then submit.',
  waitPrompt: (name: string) => `${name} is playing.`,
  passTo: (name: string) => `Pass to ${name}.`,
  reveal: 'Show my cards',

  dropTitle: 'Drop out of this deal?',
  dropCost: (cost: number) => `Dropping costs you ${points(cost)}.`,
  declareTitle: 'Declare this hand?',
  invalidCost: 'An invalid declaration costs 80 points.',
  declareAnyway: 'Declare anyway',
  betterExists: 'Your cards can be arranged to win.',
  faults: {
    'not-thirteen': 'A declaration needs 13 cards.',
    'no-pure-sequence': 'There is no pure sequence.',
    'no-second-sequence': 'There is no second sequence.',
    'not-all-melds': 'Not every group is a meld.',
  },
  refusals: {
    'match-over': 'The match is over.',
    'deal-over': 'The deal is over.',
    'deal-not-over': 'The deal is not over yet.',
    'draw-first': 'Draw a card first.',
    'already-drawn': 'You have drawn already.',
    'joker-stays': 'A discarded joker cannot be taken.',
    'not-in-hand': 'That card is not in your hand.',
    'just-taken': 'You must keep the card you just took.',
    'not-the-hand': 'Those groups are not your hand.',
    'not-your-turn': 'It is not your turn.',
    'pick-one': 'Select one card first.',
    'pick-some': 'Select some cards first.',
  },

  // Spoken by screen readers.
  dealt: (deal: number, rank: string) => `Deal ${number(deal)}. Wild rank: ${rank}.`,
  youDrew: (card: string) => `You drew the ${card}.`,
  youDiscarded: (card: string) => `You discarded the ${card}.`,
  drewClosed: (name: string) => `${name} drew from the closed deck.`,
  tookOpen: (name: string, card: string) => `${name} took the ${card}.`,
  discarded: (name: string, card: string) => `${name} discarded the ${card}.`,
  youDeclared: 'You declared.',
  declared: (name: string) => `${name} declared.`,
  youDeclaredWrongly: 'Your declaration was invalid: 80 points.',
  declaredWrongly: (name: string) => `${name} made an invalid declaration: 80 points.`,
  youDropped: (cost: number) => `You dropped for ${points(cost)}.`,
  dropped: (name: string, cost: number) => `${name} dropped for ${points(cost)}.`,
  reshuffled: 'The open pile was shuffled into a new deck.',
  yourTurn: 'Your turn.',
  handPoints: (count: number) => `Your hand counts ${points(count)}.`,
  groupHolds: (kind: string, cards: string) => `${kind}: ${cards}.`,
};

declare module '../language.ts' {
  interface Messages {
    table: typeof table;
  }
}

export const tableWords = translated('table', table);
