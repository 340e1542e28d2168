import { isDay, slotFor } from '../../../daily/calendar.ts';
import { readLink } from '../../../games/link/read.ts';
import type { Link, LinkFault, SharedGame } from '../../../games/link/types.ts';
import type { Result, Slot, Summary } from '../../../games/types.ts';
import { readDayResults } from '../../../store/day-results.ts';
import { type Filing, fileLinks } from '../../../store/league/filing.ts';
import { readFriends } from '../../../store/league/friends.ts';
import { judgeRecord } from '../../games/referee.ts';
import { GAME_UI } from '../../games/registry.ts';
import { friendNames } from './names.ts';

/** A game from a link, which the engine has replayed. */
export interface OpenedGame {
  readonly shared: SharedGame;
  readonly summary: Summary;
  /** Where the player would play it. */
  readonly slot: Slot;
  /** Whether it is a daily deal that the player has yet to finish. */
  readonly spoils: boolean;
  /** The player's result of the same daily deal. */
  readonly own: Result | undefined;
  readonly hasOtherOpponent: boolean;
}

export interface OpenedLink {
  readonly link: Link;
  readonly games: readonly OpenedGame[];
  /** What the league calls the sender, or else their nickname. Empty for neither. */
  readonly name: string;
  readonly filings: readonly Filing[] | 'failed';
}

type Unopened = LinkFault | { readonly future: SharedGame };

async function openGame(shared: SharedGame): Promise<OpenedGame | Unopened> {
  const { game, id } = shared;
  const own = (await readDayResults(id)).find((result) => result.game === game);
  const isFinished = own !== undefined;
  const slot = slotFor(game, id, isFinished);
  if (typeof slot === 'string') return { future: shared };
  const summary = await judgeRecord(shared);
  if (typeof summary === 'string') return 'altered';
  const hasOtherOpponent = (await GAME_UI[game].hadOtherOpponent?.(shared)) ?? false;
  return { shared, summary, slot, spoils: isDay(id) && !isFinished, own, hasOtherOpponent };
}

/** Replays a link's games, and files them in the league. It opens even if storage fails. */
export async function openLink(route: string): Promise<OpenedLink | Unopened> {
  const link = readLink(route);
  if (typeof link === 'string') return link;
  const games: OpenedGame[] = [];
  for (const shared of link.games) {
    const opened = await openGame(shared);
    if (typeof opened === 'string' || 'future' in opened) return opened;
    games.push(opened);
  }
  const filings = await fileLinks([link]).catch(() => 'failed' as const);
  const names = friendNames(await readFriends().catch(() => []));
  const name = link.sender && (names.get(link.sender.id) ?? link.sender.nickname);
  return { link, games, name: name ?? '', filings };
}
