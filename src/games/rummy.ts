import * as v from 'valibot';
import { savedAsBoard } from './board.ts';
import type { GameEntry } from './entry.ts';
import { SCORED_MELDS_FIELDS, scoredByMelds } from './scored-melds.ts';

export const rummy = {
  ...savedAsBoard('rummy'),
  ...scoredByMelds,
  resultSchema: v.object({ game: v.literal('rummy'), ...SCORED_MELDS_FIELDS, tight: v.boolean() }),
  variants: [
    { name: 'rummy', tight: false },
    { name: 'rummy-tight', tight: true },
  ],
} satisfies GameEntry<'rummy'>;
