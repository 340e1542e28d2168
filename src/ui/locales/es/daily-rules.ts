import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: '¿Con qué declaras?',
  whereToChoose: 'Para la ronda diaria, elígelas en Ajustes, o en el menú antes de tu primera jugada.',
  sequences: { classic: 'Una escalera', club: 'Dos escaleras' },
};
