import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: 'Com o que você bate?',
  sequences: { classic: 'Uma sequência', club: 'Duas sequências' },
};
