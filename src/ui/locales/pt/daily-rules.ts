import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: 'Com o que você bate?',
  whereToChoose: 'Para a rodada diária, escolha-as nas opções, ou no menu antes da primeira jogada.',
  sequences: { classic: 'Uma sequência', club: 'Duas sequências' },
};
