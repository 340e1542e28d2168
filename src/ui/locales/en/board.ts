import { number, plural, translated } from '../language.ts';

const board = {
  board: 'Board',
  boardKeys:
    'Arrows move. Enter traces, B banks. Shift and an arrow slides the line. R reads the row, C the column.',
  score: 'Score',
  scoreIs: (score: number) => `Score ${number(score)}.`,
  shiftsLeft: (count: number) => plural(count, { one: '# shift left.', other: '# shifts left.' }),
  shiftsUsed: (count: number) => plural(count, { one: '# shift used.', other: '# shifts used.' }),
  theyPay: (points: number) => `Worth ${number(points)} at the finish.`,
  takeBack: 'Take back',
  redo: 'Redo',
  finish: { rummy: 'Finish', maze: 'Give up' },
  bank: 'Bank',
  learn: 'Learn',
  hint: 'Hint',
  prompt: 'Trace a run or a set, or slide a line.',
  letGoToCancel: 'Let go to cancel.',
  caughtUp: 'Caught up with another tab.',
  tight: 'Tight',
  tightOn: 'Tight: at most two stand-ins to a meld.',
  tightOff: 'Ordinary rules.',
  factors: { sum: 'sum', length: 'length', flush: 'flush', gold: 'gold' },
  crib: 'Scoring: four squares ×1.5, five ×2, six or more ×3. A run with three of a suit ×2. A stand-in counts 7.',
  shifts: {
    L: (row: string) => `Row ${row} left`,
    R: (row: string) => `Row ${row} right`,
    U: (column: string) => `Column ${column} up`,
    D: (column: string) => `Column ${column} down`,
  },
  row: (row: string, tiles: string) => `Row ${row}: ${tiles}.`,
  column: (column: string, tiles: string) => `Column ${column}: ${tiles}.`,
  locked: (tile: string) => `${tile}, locked`,
  slid: (shift: string) => `${shift}.`,
  traced: (tiles: string) => `Traced ${tiles}.`,
  worth: {
    run: (score: number) => `A run worth ${number(score)}.`,
    set: (score: number) => `A set worth ${number(score)}.`,
  },
  banked: {
    run: (score: number) => `Banked a run for ${number(score)}.`,
    set: (score: number) => `Banked a set for ${number(score)}.`,
  },
  takenBack: 'Taken back.',
  gameOver: 'The game is over.',
  /** By gate. Each follows a colon. */
  keys: [
    'any meld',
    'a set of three or more',
    'a run of four or more',
    'a meld across a star or gold',
    'a set of four or more',
    'a meld worth 60 or more',
  ] as [string, string, string, string, string, string],
  gateOpened: (gate: number) => `Gate ${gate} is open.`,
  nextKey: (key: string) => `Next key: ${key}.`,
  notTheKey: (key: string) => `Not the key. This gate needs: ${key}.`,
  lostKey: (gate: number) => `The loose tiles can no longer make gate ${gate}’s key.`,
  refusals: {
    'game-over': 'The game is over.',
    'no-shifts-left': 'No shifts left.',
    'line-is-stuck': 'Too few loose tiles in that line.',
    'too-short': 'A meld needs three squares.',
    'broken-path': 'Those squares do not join up.',
    'square-is-locked': 'That square is locked.',
    'wall-in-the-way': 'A wall is in the way.',
    'gate-in-the-way': 'A closed gate is in the way.',
    'ends-on-stand-in': 'A stand-in cannot be first or last.',
    'not-a-meld': 'Not a run or a set.',
    'too-many-stand-ins': 'Tight allows two stand-ins.',
    'nothing-to-take-back': 'Nothing to take back.',
    'nothing-to-redo': 'Nothing to redo.',
    'already-begun': 'The game has begun.',
  },
};

declare module '../language.ts' {
  interface Messages {
    board: typeof board;
  }
}

export const boardWords = translated('board', board);
