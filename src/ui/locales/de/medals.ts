import type { medals as english } from '../en/medals.ts';

export const medals: typeof english = {
  bronze: 'Bronzemedaille',
  silver: 'Silbermedaille',
  gold: 'Goldmedaille',
  crown: 'Krone',
};
