import { type Day, MEDALS, type Medal } from '../games/types.ts';
import { dayNumber, dayOfNumber } from './calendar.ts';

export const DAYS_IN_A_WEEK = 7;

/** Monday to Sunday in every region, as Mini's and Twist's weeks are, so that friends abroad see one table. */
export function weekOf(day: Day): Day[] {
  const sinceMonday = (new Date(day).getUTCDay() + DAYS_IN_A_WEEK - 1) % DAYS_IN_A_WEEK;
  const monday = dayNumber(day) - sinceMonday;
  return Array.from({ length: DAYS_IN_A_WEEK }, (_, weekday) => dayOfNumber(monday + weekday));
}

/** How much the player may see of a friend's game. */
export type Disclosure = 'all' | 'medal' | 'nothing';

/** A medal says nothing of the deal, and must count once its day is over, or skipping a game would cancel it. */
export function disclosureOf(day: Day, hasPlayed: boolean, today: Day): Disclosure {
  if (hasPlayed) return 'all';
  return day < today ? 'medal' : 'nothing';
}

export const MEDAL_POINTS: Readonly<Record<Medal, number>> = { bronze: 1, silver: 2, gold: 3, crown: 4 };

export const BEST_MEDAL_FIRST: readonly Medal[] = MEDALS.toReversed();

export interface LeagueStanding<Player> {
  readonly player: Player;
  /** From 1, and shared by those who are level. A player without a medal has none. */
  readonly place: number | undefined;
  readonly points: number;
  /** How many of each medal, the best first. */
  readonly tally: readonly number[];
}

type Winnings = Pick<LeagueStanding<unknown>, 'points' | 'tally'>;

function winningsOf(medals: readonly Medal[]): Winnings {
  return {
    points: medals.reduce((sum, medal) => sum + MEDAL_POINTS[medal], 0),
    tally: BEST_MEDAL_FIRST.map((medal) => medals.filter((each) => each === medal).length),
  };
}

/** Above 0 if `one` is ahead: on points, and then by the better medals. */
function lead(one: Winnings, other: Winnings): number {
  const medalLeads = one.tally.map((count, medal) => count - (other.tally[medal] ?? 0));
  return [one.points - other.points, ...medalLeads].find((difference) => difference !== 0) ?? 0;
}

/** The leader first. Those who are level keep their order. */
export function standings<Player>(
  players: readonly Player[],
  medalsOf: (player: Player) => readonly Medal[],
): LeagueStanding<Player>[] {
  const scored = players.map((player) => ({ player, ...winningsOf(medalsOf(player)) }));
  const placeOf = (winnings: Winnings): number =>
    1 + scored.filter((other) => lead(other, winnings) > 0).length;
  return scored
    .map((winnings) => ({ ...winnings, place: winnings.points > 0 ? placeOf(winnings) : undefined }))
    .sort((one, other) => lead(other, one));
}
