import type { match as english } from '../en/match.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const match: typeof english = {
  play: 'Spielen',
  opponent: 'Gegner',
  more: 'Mehr',
  seats: 'Plätze',
  person: 'Mensch',
  seatName: (seat) => `Name auf Platz ${number(seat)}`,
  seatKind: (seat) => `Wer spielt auf Platz ${number(seat)}`,
  removeSeat: (seat) => `Platz ${number(seat)} entfernen`,
  addSeat: 'Platz hinzufügen',
  sharing: 'Ihr teilt euch dieses Gerät. Jede Hand bleibt verdeckt, bis ihr Besitzer sie sehen will.',
  rules: 'Regeln',
  rulesWhy: {
    classic: 'Ansagen mit einer reinen Folge.',
    club: 'Zwei Kartenspiele. Ansagen mit zwei Folgen, eine davon rein.',
  },
  format: 'Partie',
  dealsWhy: 'Die niedrigste Summe gewinnt.',
  poolWhy: (limit) => `Wer ${points(limit)} erreicht, ist raus. Wer übrig bleibt, gewinnt.`,
  rejoining: 'Wiedereinstieg',
  rejoiningWhy:
    'Wer ausscheidet, darf einmal zurück, solange noch zwei dabei sind und niemand kurz vor der Grenze steht.',
  rematch: 'Revanche',
};
