import { number, translated } from '../language.ts';

export const match = {
  play: 'Play',
  opponent: 'Opponent',
  more: 'More',
  seats: 'Seats',
  person: 'Person',
  seatName: (seat: number) => `Name in seat ${number(seat)}`,
  seatKind: (seat: number) => `Who plays seat ${number(seat)}`,
  removeSeat: (seat: number) => `Remove seat ${number(seat)}`,
  addSeat: 'Add a seat',
  sharing: 'People share this device. Each hand stays covered until its owner asks.',
  rules: 'Rules',
  rulesWhy: {
    classic: 'Declare with one pure sequence.',
    club: 'Two decks. Declare with two sequences, one of them pure.',
  },
  format: 'Match',
  dealsWhy: 'The lowest total wins.',
  poolWhy: (limit: number) => `Reach ${number(limit)} points and you are out. The last one in wins.`,
  rejoining: 'Rejoining',
  rejoiningWhy:
    'A person who goes out may come back once, while two others are still in and not near the limit.',
  rematch: 'Rematch',
};

export const matchWords = translated('match', match);
