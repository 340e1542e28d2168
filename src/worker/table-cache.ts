import type { Deal } from '../engine/table/deal.ts';
import type { Match } from '../engine/table/match.ts';
import { recordOf } from '../engine/table/notation.ts';
import { playRecord } from '../engine/table/record.ts';
import type { TableRecord } from '../engine/table/types.ts';

/** The last match asked about, so that a long one is not replayed for every move. */
let cached: { readonly key: string; readonly match: Match } | undefined;

const keyOf = (record: TableRecord): string => JSON.stringify(recordOf(record));

export function remember(record: TableRecord, match: Match): void {
  cached = { key: keyOf(record), match };
}

/** Throws if the rules refuse one of the record's moves. */
export function matchOf(record: TableRecord): Match {
  if (cached?.key === keyOf(record)) return cached.match;
  const { match, refused } = playRecord(record);
  if (refused) throw new RangeError(`Move ${refused.index} of the record is refused: ${refused.refusal}.`);
  remember(record, match);
  return match;
}

/** Throws if nobody is to move. */
export function liveDealOf(record: TableRecord): Deal {
  const { deal } = matchOf(record);
  if (deal.result) throw new RangeError('The deal is over.');
  return deal;
}
