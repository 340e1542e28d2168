import { number, translated } from '../language.ts';

export const stats = {
  all: 'All',
  streak: 'Current streak',
  bestStreak: 'Best streak',
  played: 'Played',
  won: 'Won',
  best: 'Best score',
  typical: 'Typical score',
  scores: 'Scores',
  lastDays: (days: number) => `${number(days)} days`,
  chart: (lowest: number, highest: number) =>
    `Scores by day, between ${number(lowest)} and ${number(highest)}.`,
  fewerIsBetter: 'Fewer points are better.',
  bestMelds: 'Best melds',
  nothingYet: 'Your daily results will appear here.',
};

export const statsWords = translated('stats', stats);
