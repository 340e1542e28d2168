import type { twist as english } from '../en/twist.ts';
import { number } from '../language.ts';
import { shifts } from './grammar.ts';

export const twist: typeof english = {
  names: {
    six: 'Sechs Schübe',
    sets: 'Nur Sätze',
    rocks: 'Felsen',
    three: 'Drei Meldungen',
    rows: 'Nur Zeilen',
    flush: 'Nur Flushes',
    thrift: 'Sparsam',
  },
  rules: {
    six: 'Du hast nur sechs Schübe. Jeder zählt.',
    sets: 'Nur Sätze zählen: Karten gleichen Werts.',
    rocks: 'Zwanzig Felsen liegen fest und bringen nichts.',
    three: 'Mit der dritten Meldung endet das Spiel.',
    rows: 'Nur Zeilen lassen sich schieben, Spalten nicht.',
    flush: 'Nur Folgen mit drei Karten einer Farbe zählen.',
    thrift: 'Jeder übrige Schub bringt 100.',
  },

  about: (name) => `${name}: Regel und Medaillenziele`,
  budget: shifts,
  eachPays: (pay) => `Jeder übrige Schub bringt ${number(pay)}.`,
  everyDay: 'Jeden Tag',
  highestGold: 'Je Meldung zählt nur das höchste Goldfeld.',
  twoStandIns: 'Eine Meldung hat höchstens zwei Joker.',

  prompts: {
    sets: 'Verbinde einen Satz, oder schiebe.',
    flushes: 'Verbinde eine Folge mit drei einer Farbe, oder schiebe.',
    rows: 'Verbinde Folge oder Satz, oder schiebe eine Zeile.',
    slideLine: 'Noch nichts zu melden. Schiebe eine Reihe.',
    slideRow: 'Noch nichts zu melden. Schiebe eine Zeile.',
    noShifts: 'Kein Schub mehr, aber eine Meldung liegt noch da.',
    lastMeld: 'Die nächste Meldung beendet das Spiel.',
    thrift: (pay, total) => `Ein Schub kostet ${number(pay)}. Jetzt beenden: ${number(total)}.`,
  },
  slots: (banked, most) => `Meldungen: ${number(banked)} von ${number(most)}.`,

  spendsGold: 'Das verbraucht Gold.',
  costsMore: (cost) => `Das Schieben kostet mehr: ${number(cost)}.`,

  nothingInTwoShifts: 'Nichts zu melden in zwei Schüben.',
  nothingInLastShift: 'Der letzte Schub ergibt nichts zu melden.',
};
