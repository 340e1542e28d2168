import type { stats as english } from '../en/stats.ts';
import { number, plural } from '../language.ts';

export const stats: typeof english = {
  all: 'Tout',
  streak: 'Série en cours',
  bestStreak: 'Meilleure série',
  played: 'Parties',
  won: 'Victoires',
  best: 'Meilleur score',
  typical: 'Score habituel',
  scores: 'Scores',
  lastDays: (days) => plural(days, { one: '# jour', other: '# jours' }),
  chart: (lowest, highest) => `Scores par jour, entre ${number(lowest)} et ${number(highest)}.`,
  classic: 'Classique',
  typicalAccuracy: 'Précision habituelle (%)',
  fewerIsBetter: 'Moins il y a de points, mieux c’est.',
  cleared: 'Résolues',
  typicalOverPar: 'Écart habituel au par',
  overPar: 'Décalages au-dessus du par',
  overParChart: (lowest, highest) =>
    `Décalages au-dessus du par, jour par jour, entre ${number(lowest)} et ${number(highest)}.`,
  clearedOnly: '0, c’est le par. Les grilles abandonnées ne comptent pas.',
  medals: 'Médailles',
  bestMelds: 'Meilleures combinaisons',
  nothingYet: 'Vos résultats quotidiens s’afficheront ici.',
};
