import { translated } from '../language.ts';

const medals = {
  bronze: 'Bronze medal',
  silver: 'Silver medal',
  gold: 'Gold medal',
  crown: 'Crown',
};

declare module '../language.ts' {
  interface Messages {
    medals: typeof medals;
  }
}

export const medalWords = translated('medals', medals);
