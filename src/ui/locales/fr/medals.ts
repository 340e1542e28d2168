import type { medals as english } from '../en/medals.ts';

export const medals: typeof english = {
  bronze: 'Médaille de bronze',
  silver: 'Médaille d’argent',
  gold: 'Médaille d’or',
  crown: 'Couronne',
};
