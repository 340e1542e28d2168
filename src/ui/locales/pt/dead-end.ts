import type { deadEnd as english } from '../en/dead-end.ts';

export const deadEnd: typeof english = {
  noSuchPage: 'Esta página não existe',
  noSuchPageWhy: 'Este endereço não leva a nada no ShiftRummy. Talvez esteja cortado.',
  noSuchDeal: 'Este jogo não existe',
  noSuchDealWhy:
    'O código de um jogo é uma data a partir de 2026-01-01, ou até 24 caracteres de a–z, 0–9 e -, começando por uma letra.',
  notYet: 'Ainda não saiu',
  notYetWhy: 'Este jogo abre no dia dele.',
};
