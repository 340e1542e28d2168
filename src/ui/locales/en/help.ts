import { translated } from '../language.ts';

export const help = {
  play: 'Play',
  goal: {
    rummy: 'Slide rows and columns to line up melds, and trace them to score. You have forty shifts.',
    twist: 'Rummy on a few shifts, under a rule that changes with the day of the week.',
    maze: 'Open six gates in as few shifts as you can. Each gate’s key is a meld.',
  },
  melds: 'Melds',
  trace:
    'Drag over three or more touching squares, turning corners as you like, or tap them and press Bank. Drag back to rub out.',
  run: 'A run climbs or falls by one, in any suits. The ace is low or high.',
  set: 'A set is all of one rank.',
  standIn: 'A star or a gold square fills any gap, but is never first or last.',
  shifts: 'Shifts',
  shift:
    'An arrow slides its line one step, and wraps round. Banked squares lock, and the rest hop over them.',
  takeBack: 'In a daily game only your latest move can be taken back.',
  scoring: 'Scoring',
  sum: 'Add the ranks: J 11, Q 12, K 13, a stand-in 7. An ace is 14, or 1 at the foot of a run.',
  length: 'Four squares score ×1.5, five ×2, six or more ×3.',
  flush: 'A run with three cards of one suit is a flush: ×2.',
  gold: 'Gold squares multiply, and they stack.',
  unspent: 'Finish whenever you like: each unspent shift pays 8.',
  tight: 'Tight, chosen before your first move, allows only two stand-ins to a meld.',
  twists: 'The seven twists',
  unspentInTwist: 'Finish whenever you like: each unspent shift pays 8, or 100 in Thrift.',
  walls: 'A trace crosses no wall and no closed gate. Tiles slide under both.',
  anywhere: 'Only the next gate’s key banks, and it may lie anywhere. The walker finds the way by itself.',
  mazeScore: 'You start with 600, and each shift costs 15.',
  keyWorth: 'A key earns no points. Only gate 6 asks what a meld is worth, which is worked out like this.',
  keyboard: 'Keyboard',
  keys: {
    move: 'Move about the board',
    trace: 'Trace a square, or press an arrow',
    bank: 'Bank',
    slide: 'Slide this row or column',
    rub: 'Rub out one square, or all',
    undo: 'Take back, redo',
    read: 'Have the row or the column read out',
  },
};

export const helpWords = translated('help', help);
