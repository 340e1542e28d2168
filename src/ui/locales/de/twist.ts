import type { twist as english } from '../en/twist.ts';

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
};
