import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: 'بكم سلسلة تُعلن؟',
  sequences: { classic: 'سلسلة واحدة', club: 'سلسلتان' },
};
