import type { deadEnd as english } from '../en/dead-end.ts';

export const deadEnd: typeof english = {
  noSuchPage: 'Esta página no existe',
  noSuchPageWhy: 'Esta dirección no lleva a ningún sitio de ShiftRummy. Puede que esté cortada.',
  noSuchDeal: 'Este reparto no existe',
  noSuchDealWhy:
    'El código de un reparto es una fecha desde 2026-01-01, o hasta 24 caracteres de a–z, 0–9 y -, con una letra al principio.',
  notYet: 'Aún sin repartir',
  notYetWhy: 'Este reparto se abre en su día.',
};
