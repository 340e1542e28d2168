import type { coach as english } from '../en/coach.ts';
import { number } from '../language.ts';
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
  reasons: {
    wins: 'Sie vollendet die Hand.',
    joker: 'Ein Joker passt überall.',
    melds: 'Sie passt in eine Meldung:',
    replaces: 'Sie nützt mehr als:',
    completes: 'Jede davon vollendet die Hand:',
    betterChance: 'Das ist die bessere Chance.',
    leastNeeded: 'Die Hand braucht sie am wenigsten.',
    allMelds: 'Alle anderen liegen in Meldungen:',
  },
  lookFor: 'Gesucht:',
  looseWhy: (count) => `Sie passt zu keiner anderen Karte und zählt ${points(count)}.`,
  saferWhy: (card, name) => `Sie ist sicherer als ${card}, denn ${name} nahm:`,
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
};
