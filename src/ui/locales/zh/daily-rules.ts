import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: '你用几组顺子亮牌？',
  sequences: { classic: '一组顺子', club: '两组顺子' },
};
