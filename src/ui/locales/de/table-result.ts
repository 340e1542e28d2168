import type { tableResult as english } from '../en/table-result.ts';
import { points } from './grammar.ts';

export const tableResult: typeof english = {
  youWinDeal: 'Du gewinnst die Runde!',
  winsDeal: (name) => `${name} gewinnt die Runde`,
  youWinMatch: 'Du gewinnst die Partie!',
  winsMatch: (name) => `${name} gewinnt die Partie`,
  dealOver: 'Die Runde ist vorbei',
  endings: { 'deck-spent': 'Der Stapel ist leer', 'turn-limit': 'Das Zuglimit ist erreicht' },
  reasons: {
    declared: 'Angesagt',
    'last-in': 'Übrig geblieben',
    counted: 'Karten gezählt',
    'first-drop': 'Sofort gepasst',
    'middle-drop': 'Später gepasst',
    invalid: 'Falsche Ansage',
  },
  declaredAfterInvalid: 'Eine gültige Ansage hat danach die Runde beendet, doch die 80 Punkte bleiben.',
  lastInAfterInvalid: 'Übrig geblieben, doch die 80 Punkte bleiben.',
  capped: 'Eine Hand zählt höchstens 80.',
  rejoinTerms: (total) =>
    `Wer gerade ausgeschieden ist, darf einmal wieder einsteigen. Neuer Stand: ${points(total)}. Das gilt nur, bis neu gegeben wird.`,
  rejoin: 'Wieder einsteigen',
  rejoinAs: (name) => `Wieder einsteigen: ${name}`,
  mayRejoin: (name) => `${name} hat noch nicht entschieden.`,
  scoresheet: 'Punkteliste',
  deal: 'Runde',
  total: 'Gesamt',
  nextDeal: 'Nächste Runde',
  playAgain: 'Nochmal',
  replay: 'Verlauf',
  friend: 'Freund',
};
