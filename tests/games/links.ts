import { isDay } from '../../src/daily/calendar.ts';
import { checksum } from '../../src/games/checksum.ts';
import type { Sender } from '../../src/games/link/types.ts';
import { linkRoute } from '../../src/games/link/write.ts';
import type { GameRecord } from '../../src/games/types.ts';
import { variantNameOf } from '../../src/games/variants.ts';

export const ASHA: Sender = { id: 'As01', nickname: 'Asha' };

/** The link that a friend would send of these games, which are of one day or one practice deal. */
export function routeFrom(sender: Sender, ...records: GameRecord[]): string {
  const { id } = records[0]!;
  const games = records.map((record) => ({ ...record, hints: 0 }));
  return linkRoute({ sender, id, practice: !isDay(id), games });
}

/** As the first release wrote it. */
export function firstVersionRoute(record: GameRecord): string {
  const body = [1, variantNameOf(record), record.id, record.moves.join('.')].join('/');
  return `#/s/${body}/${checksum(body)}`;
}
