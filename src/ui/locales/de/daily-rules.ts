import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: 'Womit sagst du an?',
  sequences: { classic: 'Eine Folge', club: 'Zwei Folgen' },
};
