import { type Deal, dealGame } from './deal.ts';
import { type Game, playOut } from './game.ts';
import { parseMove } from './notation.ts';
import type { BoardRecord, Refusal } from './types.ts';

/** The last record that was replayed. Play moves on from it one move at a time, so little is done twice. */
let latest: { deal: string; moves: readonly string[]; games: readonly Game[] } | undefined;

const nameOf = ({ mode, id, tight }: Deal): string => `${mode}/${tight}/${id}`;

/** The game after each move, the start first, up to the first refusal. Throws on a bad id or bad notation. */
export function replayRecord(record: BoardRecord): { games: readonly Game[]; refusal: Refusal | null } {
  const deal = nameOf(record);
  if (latest?.deal !== deal) latest = { deal, moves: [], games: [dealGame(record)] };

  let shared = 0;
  while (shared < latest.moves.length && latest.moves[shared] === record.moves[shared]) shared++;
  const rest = playOut(latest.games[shared]!, record.moves.slice(shared).map(parseMove));
  const games = [...latest.games.slice(0, shared), ...rest.games];
  latest = { deal, moves: record.moves.slice(0, games.length - 1), games };
  return { games, refusal: rest.refusal };
}

/** As `replayRecord`, for a record that is known to be good: a refused move throws too. */
export function gamesOf(record: BoardRecord): readonly Game[] {
  const { games, refusal } = replayRecord(record);
  if (refusal) throw new Error(`Move ${games.length} of the record is refused: ${refusal}`);
  return games;
}

export const gameOf = (record: BoardRecord): Game => gamesOf(record).at(-1)!;
