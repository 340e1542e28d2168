import type { medals as english } from '../en/medals.ts';

export const medals: typeof english = {
  bronze: 'ميدالية برونزية',
  silver: 'ميدالية فضية',
  gold: 'ميدالية ذهبية',
  crown: 'التاج',
};
