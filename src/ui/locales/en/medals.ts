import { translated } from '../language.ts';

export const medals = {
  bronze: 'Bronze medal',
  silver: 'Silver medal',
  gold: 'Gold medal',
  crown: 'Crown',
};

export const medalWords = translated('medals', medals);
