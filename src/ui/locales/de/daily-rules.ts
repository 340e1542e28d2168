import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: 'Womit sagst du an?',
  whereToChoose: 'Für die tägliche Runde wählst du sie in den Einstellungen oder vor dem ersten Zug im Menü.',
  sequences: { classic: 'Eine Folge', club: 'Zwei Folgen' },
};
