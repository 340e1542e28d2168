import type { deadEnd as english } from '../en/dead-end.ts';

export const deadEnd: typeof english = {
  noSuchPage: 'Page introuvable',
  noSuchPageWhy: 'Cette adresse ne mène nulle part dans ShiftRummy. Elle est peut-être tronquée.',
  noSuchDeal: 'Donne introuvable',
  noSuchDealWhy:
    'Le code d’une donne est une date à partir de 2026-01-01, ou 24 caractères au plus parmi a–z, 0–9 et -, avec une lettre en tête.',
  notYet: 'Pas encore distribuée',
  notYetWhy: 'Cette donne s’ouvrira le jour venu.',
};
