import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: '¿Con qué declaras?',
  sequences: { classic: 'Una escalera', club: 'Dos escaleras' },
};
