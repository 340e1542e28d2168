import { GAMES } from '../games/registry.ts';
import {
  type Award,
  GAME_NAMES,
  type GameName,
  type Medal,
  type Result,
  type Summary,
} from '../games/types.ts';
import { dayNumber } from './calendar.ts';

/** What streaks and statistics need to know of one result. */
export interface BriefResult {
  /** The day's number. */
  readonly day: number;
  readonly score: number;
  readonly late: boolean;
  /** Whether it keeps the streak. */
  readonly counts: boolean;
  readonly won: boolean;
  /** The score of the best meld; 0 in a game that scores none. */
  readonly meld: number;
  /** In a game that has a par, once it is won and its par is known. */
  readonly overPar?: number;
  readonly medal?: Medal;
  readonly accuracy?: number;
  readonly club?: true;
}

/** Every result in brief, by game and in order of day. */
export type ResultIndex = Readonly<Record<GameName, readonly BriefResult[]>>;

const byGame = <Value>(valueFor: (game: GameName) => Value): Record<GameName, Value> =>
  Object.fromEntries(GAME_NAMES.map((game) => [game, valueFor(game)])) as Record<GameName, Value>;

export const EMPTY_INDEX: ResultIndex = byGame(() => []);

const isLate = (result: Result): boolean => result.begun > result.day;

export const keepsStreak = (result: Result): boolean =>
  !isLate(result) && GAMES[result.game].wasPlayedOut(result);

/** A maze's par may be only the best that the solver found, and to beat that is to be at par. */
export function shiftsOverPar(ending: Summary & Award): number | undefined {
  if (!('shifts' in ending) || ending.par === undefined || !GAMES[ending.game].isWon(ending))
    return undefined;
  return Math.max(0, ending.shifts - ending.par);
}

function briefOf(result: Result): BriefResult {
  const overPar = shiftsOverPar(result);
  return {
    day: dayNumber(result.day),
    score: result.score,
    late: isLate(result),
    counts: keepsStreak(result),
    won: GAMES[result.game].isWon(result),
    meld: ('bestMeld' in result && result.bestMeld?.score) || 0,
    ...(overPar !== undefined && { overPar }),
    ...(result.medal && { medal: result.medal }),
    ...(result.accuracy !== undefined && { accuracy: result.accuracy }),
    ...('club' in result && result.club && { club: true }),
  };
}

/** Enters results, each in place of any earlier one for its game and day. */
export function withResults(index: ResultIndex, results: readonly Result[]): ResultIndex {
  return byGame((game) => {
    const added = results.filter((result) => result.game === game).map(briefOf);
    if (added.length === 0) return index[game];
    const days = new Set(added.map((brief) => brief.day));
    return [...index[game].filter((brief) => !days.has(brief.day)), ...added].sort((a, b) => a.day - b.day);
  });
}

export const allResults = (index: ResultIndex): BriefResult[] => GAME_NAMES.flatMap((game) => index[game]);

/** Looks from the newest, since recent days are the ones asked for. */
export const resultOn = (briefs: readonly BriefResult[], day: number): BriefResult | undefined => {
  const brief = briefs.findLast((each) => each.day <= day);
  return brief?.day === day ? brief : undefined;
};
