import * as v from 'valibot';
import { savedAsBoard } from './board.ts';
import type { GameEntry } from './entry.ts';
import { SCORED_MELDS_FIELDS, scoredByMelds } from './scored-melds.ts';

export const twist = {
  ...savedAsBoard('twist'),
  ...scoredByMelds,
  resultSchema: v.object({ game: v.literal('twist'), ...SCORED_MELDS_FIELDS }),
  variants: [{ name: 'twist', tight: false }],
} satisfies GameEntry<'twist'>;
