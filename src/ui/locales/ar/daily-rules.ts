import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: 'بكم سلسلة تُعلن؟',
  whereToChoose: 'للجولة اليومية، اخترها من الإعدادات، أو من القائمة قبل حركتك الأولى.',
  sequences: { classic: 'سلسلة واحدة', club: 'سلسلتان' },
};
