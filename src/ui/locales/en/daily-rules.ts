import { translated } from '../language.ts';

export const dailyRules = {
  question: 'How do you declare?',
  whereToChoose: 'For the daily deal, choose them in Settings, or in the menu before your first move.',
  sequences: { classic: 'One sequence', club: 'Two sequences' },
};

export const dailyRulesWords = translated('dailyRules', dailyRules);
