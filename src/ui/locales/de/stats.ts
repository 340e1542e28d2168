import type { stats as english } from '../en/stats.ts';
import { number, plural } from '../language.ts';

export const stats: typeof english = {
  all: 'Alle',
  streak: 'Aktuelle Serie',
  bestStreak: 'Beste Serie',
  played: 'Gespielt',
  won: 'Gewonnen',
  best: 'Bestwert',
  typical: 'Typischer Wert',
  scores: 'Ergebnisse',
  lastDays: (days) => plural(days, { one: '# Tag', other: '# Tage' }),
  chart: (lowest, highest) => `Ergebnisse nach Tag, zwischen ${number(lowest)} und ${number(highest)}.`,
  classic: 'Klassisch',
  typicalAccuracy: 'Typische Genauigkeit (%)',
  fewerIsBetter: 'Weniger Punkte sind besser.',
  cleared: 'Gelöst',
  typicalOverPar: 'Typisch über Par',
  overPar: 'Schübe über Par',
  overParChart: (lowest, highest) =>
    `Schübe über Par pro Tag, zwischen ${number(lowest)} und ${number(highest)}.`,
  clearedOnly: '0 ist Par. Aufgegebene Rätsel zählen nicht mit.',
  medals: 'Medaillen',
  bestMelds: 'Beste Meldungen',
  nothingYet: 'Hier erscheinen deine Tagesergebnisse.',
};
