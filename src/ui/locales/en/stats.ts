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
  classic: 'Classic',
  typicalAccuracy: 'Typical accuracy (%)',
  fewerIsBetter: 'Fewer points are better.',
  cleared: 'Cleared',
  typicalOverPar: 'Typically over par',
  overPar: 'Shifts over par',
  overParChart: (lowest: number, highest: number) =>
    `Shifts over par by day, between ${number(lowest)} and ${number(highest)}.`,
  clearedOnly: '0 is par. Puzzles that you gave up are left out.',
  medals: 'Medals',
  bestMelds: 'Best melds',
  nothingYet: 'Your daily results will appear here.',
};

export const statsWords = translated('stats', stats);
