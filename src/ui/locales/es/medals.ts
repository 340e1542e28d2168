import type { medals as english } from '../en/medals.ts';

export const medals: typeof english = {
  bronze: 'Medalla de bronce',
  silver: 'Medalla de plata',
  gold: 'Medalla de oro',
  crown: 'Corona',
};
