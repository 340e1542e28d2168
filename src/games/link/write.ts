import type { GameRecord } from '../types.ts';
import { checkOf, MOST_MOVES, packGame, packHead } from './fields.ts';
import type { Link, Sender } from './types.ts';

export const fitsInLink = ({ moves }: Pick<GameRecord, 'moves'>): boolean => moves.length <= MOST_MOVES;

/** `#/s/2/HEAD-GAME-GAME/CHECK`. Throws for a move that no rules allow, such as a bank with a gap in it. */
export function linkRoute(link: Link & { readonly sender: Sender }): string {
  const body = [packHead(link), ...link.games.map(packGame)].join('-');
  return `#/s/2/${body}/${checkOf(body)}`;
}
