import { number, translated } from '../language.ts';

export const shell = {
  games: { mini: 'Mini', twist: 'Twist', rummy: 'Rummy', maze: 'Maze', table: '13-card table' },
  home: 'Home',
  close: 'Close',
  cancel: 'Cancel',
  settings: 'Settings',
  howToPlay: 'How to play',
  practice: 'Practice',
  late: 'Late',
  dayNumber: (day: number) => `No. ${number(day)}`,
  todaysGames: 'Today’s games',
  caughtUp: 'Caught up with your saved game.',
  noConnection: 'No connection. Your game is kept, but this part cannot load until you are online.',
  crashed: 'Something went wrong',
  crashedWhy: 'Your saved games are still here. Reload to carry on.',
  reload: 'Reload',
};

export const shellWords = translated('shell', shell);
