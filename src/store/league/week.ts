import { type Disclosure, disclosureOf } from '../../daily/league.ts';
import { countedGames, type Friend } from '../../games/league/records.ts';
import { packGame } from '../../games/link/fields.ts';
import { sharedGameOf } from '../../games/link/shared-game.ts';
import type { SharedGame } from '../../games/link/types.ts';
import type { Day, Result } from '../../games/types.ts';
import { readDayResults } from '../day-results.ts';
import { readFriends, readFriendsDays } from './friends.ts';

export interface LeagueGame {
  /** The same for the same game, whoever played it. */
  readonly key: string;
  readonly shared: SharedGame;
  readonly disclosure: Disclosure;
  /** Only of the player's own games. */
  readonly result?: Result;
}

export interface LeaguePlayer {
  /** Absent for the player. */
  readonly friend?: Friend;
  readonly games: readonly LeagueGame[];
}

const leagueGame = (shared: SharedGame, disclosure: Disclosure): LeagueGame => ({
  key: `${shared.id}/${packGame(shared)}`,
  shared,
  disclosure,
});

/** The player and then every friend, each with their games on these days. */
export async function readWeek(days: readonly Day[], today: Day): Promise<LeaguePlayer[]> {
  const results = (await Promise.all(days.map(readDayResults))).flat();
  const friends = await readFriends();
  const friendsDays = await readFriendsDays(days);

  function asFriendsGame(shared: SharedGame): LeagueGame {
    const hasPlayed = results.some(({ game, day }) => game === shared.game && day === shared.id);
    return leagueGame(shared, disclosureOf(shared.id, hasPlayed, today));
  }

  const gamesOf = ({ id }: Friend): SharedGame[] =>
    friendsDays.filter(({ friend }) => friend === id).flatMap(countedGames);

  return [
    { games: results.map((result) => ({ ...leagueGame(sharedGameOf(result), 'all'), result })) },
    ...friends.map((friend) => ({ friend, games: gamesOf(friend).map(asFriendsGame) })),
  ];
}
