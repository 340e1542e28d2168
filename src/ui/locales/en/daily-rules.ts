import { translated } from '../language.ts';

export const dailyRules = {
  question: 'How do you declare?',
  sequences: { classic: 'One sequence', club: 'Two sequences' },
};

export const dailyRulesWords = translated('dailyRules', dailyRules);
