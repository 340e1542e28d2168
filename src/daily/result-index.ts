import { GAMES, type Game, type Medal, type Result, type Summary } from '../games/types.ts';
import { dayNumber } from './calendar.ts';

/** What streaks and statistics need to know of one result. */
export interface Line {
  /** The day's number. */
  readonly day: number;
  readonly score: number;
  readonly late: boolean;
  /** Whether it keeps the streak. */
  readonly counts: boolean;
  readonly won: boolean;
  /** The score of Rummy's best meld; 0 in the other games. */
  readonly meld: number;
  readonly medal?: Medal;
}

/** Every result in brief, by game and in order of day. */
export type Ledger = Readonly<Record<Game, readonly Line[]>>;

const byGame = <Value>(valueFor: (game: Game) => Value): Record<Game, Value> =>
  Object.fromEntries(GAMES.map((game) => [game, valueFor(game)])) as Record<Game, Value>;

export const EMPTY_LEDGER: Ledger = { rummy: [], maze: [], table: [] };

/** Giving up, a first drop and finishing without a bank are ways of not playing. */
function wasPlayedOut(summary: Summary): boolean {
  if (summary.game === 'rummy') return summary.meldScores.length > 0;
  return summary.game === 'maze' ? summary.won : summary.outcome !== 'first-drop';
}

const isLate = (result: Result): boolean => result.begun > result.day;

export const keepsStreak = (result: Result): boolean => !isLate(result) && wasPlayedOut(result);

function lineOf(result: Result): Line {
  return {
    day: dayNumber(result.day),
    score: result.score,
    late: isLate(result),
    counts: keepsStreak(result),
    won: result.game === 'table' ? result.outcome === 'won' : wasPlayedOut(result),
    meld: (result.game === 'rummy' && result.bestMeld?.score) || 0,
    ...(result.medal && { medal: result.medal }),
  };
}

/** Enters results, each in place of any earlier line for its game and day. */
export function withResults(ledger: Ledger, results: readonly Result[]): Ledger {
  return byGame((game) => {
    const added = results.filter((result) => result.game === game).map(lineOf);
    if (added.length === 0) return ledger[game];
    const days = new Set(added.map((line) => line.day));
    return [...ledger[game].filter((line) => !days.has(line.day)), ...added].sort((a, b) => a.day - b.day);
  });
}

/** Looks from the newest line, since recent days are the ones asked for. */
export const lineOn = (lines: readonly Line[], day: number): Line | undefined => {
  const line = lines.findLast((each) => each.day <= day);
  return line?.day === day ? line : undefined;
};
