import * as v from 'valibot';
import { CountSchema } from '../../../../games/schemas.ts';
import type { Layout } from '../../../../games/table-play.ts';
import { HeldSchema } from '../../../../games/table-schema.ts';
import type { DealtTable } from './dealt-table.ts';

const OwnHandSchema = v.object({
  match: CountSchema,
  deal: CountSchema,
  layout: v.object({ groups: v.array(v.array(HeldSchema)), aside: v.nullable(HeldSchema) }),
  /** The moments of this match at which the coach was asked. */
  advised: v.array(v.string()),
  sawMatchEnd: v.optional(v.boolean(), false),
});

/** What only a player's own device knows: how they have laid their hand out, and what they have asked the coach. */
export interface OwnHand {
  readonly match: number;
  readonly deal: number;
  readonly layout: Layout;
  readonly advised: readonly string[];
  readonly sawMatchEnd: boolean;
}

const UNSORTED: Layout = { groups: [], aside: null };

/** One that is damaged is only laid out afresh. */
export const readOwnHand = (stored: unknown): OwnHand | null =>
  v.parse(v.fallback(v.nullable(OwnHandSchema), null), stored);

/** What still holds of a hand at this table. It is the same object if all of it does. */
export function ownHandAt({ match, view: { deal, phase } }: DealtTable, kept: OwnHand | null): OwnHand {
  const sawMatchEnd = phase === 'match-over';
  if (kept?.match !== match) return { match, deal, layout: UNSORTED, advised: [], sawMatchEnd };
  if (kept.deal !== deal) return { ...kept, deal, layout: UNSORTED, sawMatchEnd };
  return kept.sawMatchEnd === sawMatchEnd ? kept : { ...kept, sawMatchEnd };
}

/** Whether a match has ended unseen between a kept hand and this table. */
export function skipsMatchEnd(kept: OwnHand | null, { match }: DealtTable): boolean {
  if (!kept) return false;
  const firstUnseenEnd = kept.sawMatchEnd ? kept.match + 1 : kept.match;
  return firstUnseenEnd < match;
}
