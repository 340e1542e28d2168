import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: 'Avec quoi déclarez-vous ?',
  sequences: { classic: 'Une suite', club: 'Deux suites' },
};
