import type { medals as english } from '../en/medals.ts';

export const medals: typeof english = {
  bronze: 'Medalha de bronze',
  silver: 'Medalha de prata',
  gold: 'Medalha de ouro',
  crown: 'Coroa',
};
