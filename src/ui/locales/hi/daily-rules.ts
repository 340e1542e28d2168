import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: 'आप कैसे डिक्लेयर करते हैं?',
  sequences: { classic: 'एक सीक्वेंस', club: 'दो सीक्वेंस' },
};
