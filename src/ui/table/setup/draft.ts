import * as v from 'valibot';
import { FORMATS, LEVELS, PLAYER_COUNTS, RULES } from '../../../engine/table/notation.ts';
import { AGAINST_A_BOT, LONGEST_NAME } from '../../../games/table-play.ts';
import type { Setup } from '../session/start.ts';

/** The set-up form as it was left. The next match is set up from there. */
export interface Draft extends Setup {
  /** Whether More is open. */
  readonly isExpanded: boolean;
}

const KEY = 'shiftrummy/match-draft';

const BLANK: Draft = { rules: 'classic', format: 'deals-1', seats: AGAINST_A_BOT, isExpanded: false };

const SeatSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  level: v.nullable(v.picklist(LEVELS)),
});

const DraftSchema = v.object({
  rules: v.picklist(RULES),
  format: v.picklist(FORMATS),
  seats: v.pipe(
    v.array(SeatSchema),
    v.check((seats) => PLAYER_COUNTS.includes(seats.length)),
  ),
  rejoining: v.optional(v.boolean()),
  isExpanded: v.boolean(),
});

function storedDraft(): Draft {
  try {
    return v.parse(DraftSchema, JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return BLANK;
  }
}

let current = storedDraft();

export const currentDraft = (): Draft => current;

export function keepDraft(draft: Draft): void {
  current = draft;
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // Where storage is blocked, the draft lasts until a reload.
  }
}
