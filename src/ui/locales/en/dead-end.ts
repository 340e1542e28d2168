import { translated } from '../language.ts';

export const deadEnd = {
  noSuchPage: 'No such page',
  noSuchPageWhy: 'This address leads nowhere in ShiftRummy. It may have been cut short.',
  noSuchDeal: 'No such deal',
  noSuchDealWhy:
    'A deal’s id is a date from 2026-01-01 on, or up to 24 of a–z, 0–9 and -, starting with a letter.',
  notYet: 'Not dealt yet',
  notYetWhy: 'This deal opens on its day.',
};

export const deadEndWords = translated('deadEnd', deadEnd);
