import type { result as english } from '../en/result.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const result: typeof english = {
  ask: { rummy: 'Jetzt beenden?', twist: 'Jetzt beenden?', maze: 'Aufgeben?', mini: 'Aufgeben?' },
  finishPays: (pay, total) =>
    pay === 0
      ? `Du kommst auf insgesamt ${number(total)}.`
      : `Deine übrigen Schübe bringen ${number(pay)}, macht zusammen ${number(total)}.`,
  givingUpScores: 'Aufgeben bringt 0 Punkte.',
  stillThere: {
    rummy: 'Auf dem Brett liegen noch Meldungen.',
    twist: 'Auf dem Brett liegen noch Meldungen.',
    mini: 'Auf dem Brett liegen Meldungen, aber sie können Köder sein.',
    maze: 'Der nächste Schlüssel liegt schon auf dem Brett.',
  },
  finished: 'Endstand',
  finishedTight: 'Endstand, Streng',
  won: 'Labyrinth geschafft',
  gaveUp: 'Du hast aufgegeben',
  shifts,
  shiftsAndPar: (count, par) => `${shifts(count)}, Par ${number(par)}`,
  shiftsAndBest: (count, best) => `${shifts(count)}, Bestwert ${number(best)}`,
  gatesOpened: (count) => `${number(count)} von 6 Toren`,
  cleared: 'Brett abgeräumt',
  atPar: 'Genau Par!',
  overPar: (count) => `${number(count)} über Par`,
  tilesMelded: (count, all) => `${number(count)} von ${number(all)} Steinen gemeldet.`,
  banked: {
    run: 'Folge gemeldet.',
    set: 'Satz gemeldet.',
  },
  melds: 'Meldungen',
  unspent: (count) => `${shifts(count)} übrig`,
  total: 'Gesamt',
  playAgain: 'Nochmal',
  practiceInHand: 'Übung nicht beendet',
  practiceInHandWhy: (moves) =>
    plural(moves, {
      one: 'Deine Übung mit diesen Karten hat # Zug. Ein Neuanfang löscht sie.',
      other: 'Deine Übung mit diesen Karten hat # Züge. Ein Neuanfang löscht sie.',
    }),
  continuePractice: 'Weiterspielen',
  startAfresh: 'Neu anfangen',
  newDeal: 'Neues Spiel',
};
