import type { deadEnd as english } from '../en/dead-end.ts';

export const deadEnd: typeof english = {
  noSuchPage: 'Seite nicht gefunden',
  noSuchPageWhy: 'Diese Adresse führt in ShiftRummy nirgendwohin. Vielleicht ist sie abgeschnitten.',
  noSuchDeal: 'Spiel nicht gefunden',
  noSuchDealWhy:
    'Die Kennung eines Spiels ist ein Datum ab 2026-01-01 oder besteht aus bis zu 24 Zeichen (a–z, 0–9 und -) mit einem Buchstaben vorn.',
  notYet: 'Noch nicht gegeben',
  notYetWhy: 'Dieses Spiel öffnet an seinem Tag.',
};
