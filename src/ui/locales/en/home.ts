import { number, plural, translated } from '../language.ts';
import { points } from './grammar.ts';

export const home = {
  taglines: {
    mini: 'Meld every tile.',
    twist: 'A new rule every day.',
    rummy: 'Forty shifts. Bank all you can.',
    maze: 'Six gates. Fewest shifts.',
    table: 'Draw, discard, declare.',
  },
  streak: (days: number) => plural(days, { other: '#-day streak' }),
  noStreak: 'No streak yet',
  /** The time left, such as “7h 12m”. */
  nextDeal: (time: string) => `Next deal in ${time}`,
  play: 'Play',
  resume: 'Continue',
  learn: 'Learn',
  rules: 'Rules',
  match: 'Match',
  gaveUp: 'Gave up',
  won: 'Won',
  points,
  atPar: 'At par',
  overPar: (shifts: number) => `${number(shifts)} over par`,
  par: (shifts: number) => `Par ${number(shifts)}`,
  size: (columns: number, rows: number) => `${columns} × ${rows}`,
  coursePuzzle: (puzzle: number) => `Course puzzle ${number(puzzle)}`,
  unfinished: 'Unfinished games',
  showAll: (count: number) => `Show all ${number(count)}`,
  statistics: 'Statistics',
  archive: 'Archive',
  openLink: 'Open a link',
  backup: 'Backup',
  install: 'Install',
  reminder: 'Reminder',
  earlier: 'Previous month',
  later: 'Next month',
  month: 'Month',
  /** Spoken after a date on the calendar. */
  finishedOnDay: (count: number) => plural(count, { one: '# game finished', other: '# games finished' }),
  streakDay: 'Streak day',
  lateWhy: 'A day played late is kept and marked, but does not mend a streak.',
  newStreak: 'Start a new streak',
  wrongClock: 'This device’s clock looks wrong',
  wrongClockWhy: (date: string) =>
    `It says ${date}, which is before the first deal. Set the date to play the daily games, or practise meanwhile.`,
  finishedMatches: 'Finished matches',
  notBegun: 'No move yet',
  moves: (count: number) => plural(count, { one: '# move', other: '# moves' }),
  players: (count: number) => plural(count, { one: '# player', other: '# players' }),
  remove: 'Remove',
  removeTitle: 'Remove this game?',
  removeWhy: 'It will be deleted from this device. That cannot be undone.',
  storageFailed: 'Storage failed, so nothing was changed.',
};

export const homeWords = translated('home', home);
