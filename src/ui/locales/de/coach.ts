import type { coach as english } from '../en/coach.ts';
import { number, plural } from '../language.ts';
import { points } from './grammar.ts';

export const coach: typeof english = {
  coach: 'Trainer',
  moves: {
    closed: 'Ziehe vom Stapel.',
    open: 'Nimm die Karte von der Ablage.',
    drop: 'Passe.',
    discard: 'Wirf diese Karte ab.',
    declare: 'Lege diese Karte beiseite und sage an.',
  },
  dropWhy: (expected) => `Weiterspielen würde etwa ${points(expected)} kosten.`,
  distance: (cards) =>
    plural(cards, {
      one: 'Dann fehlt noch # Karte zur Ansage.',
      other: 'Dann fehlen noch # Karten zur Ansage.',
    }),
  completes: 'Karten, die die Hand vollenden',
  helps: 'Karten, die weiterhelfen',
  unseenCount: (count) => `Noch ungesehen: ${number(count)}`,
  collecting: (name) => `${name} ist danach dran und sammelt:`,
  collectingNothing: (name) => `${name} ist danach dran und hält keine Karte von der Ablage.`,
  adviceTaken: (count) => `Ratschläge: ${number(count)}`,
  showMe: 'Zeigen',
  seen: 'Gesehene Karten',
  places: {
    unseen: 'Ungesehen',
    inHand: 'Auf deiner Hand',
    withOthers: 'Bei anderen',
    gone: 'Abgeworfen oder aufgedeckt',
  },
  starter: 'Erste offene Karte',
  threw: 'Abgeworfen',
  took: 'Genommen',
  reviewing: 'Der Trainer geht die Züge durch …',
  noSlips: 'Der Trainer fand keinen klar besseren Zug.',
  slips: 'Hier fand der Trainer klar bessere Züge:',
  moveNumber: (move) => `Zug ${number(move)}`,
};
