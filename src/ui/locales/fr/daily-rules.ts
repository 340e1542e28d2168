import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: 'Avec quoi déclarez-vous ?',
  whereToChoose:
    'Pour la donne du jour, choisissez-les dans les réglages, ou dans le menu avant votre premier coup.',
  sequences: { classic: 'Une suite', club: 'Deux suites' },
};
