import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: 'आप कैसे डिक्लेयर करते हैं?',
  whereToChoose: 'रोज़ की डील के लिए इन्हें सेटिंग में चुनें, या पहली चाल से पहले मेन्यू में।',
  sequences: { classic: 'एक सीक्वेंस', club: 'दो सीक्वेंस' },
};
