import * as v from 'valibot';
import { idKind } from '../cards/notation.ts';
import { DealtSchema } from './dealt.ts';
import { applyMove, type Match, startMatch } from './match.ts';
import { FORMATS, PLAYER_COUNTS, RULES, readTableMove, SECRET } from './notation.ts';
import type { TableMove, TableRecord, TableRefusal } from './types.ts';

/** Several times the moves of a long 201 pool. */
const MOST_MOVES = 50_000;

/** A declaration in thirteen groups of one card. */
const LONGEST_MOVE = 41;

export const RECORD_FIELDS = {
  id: v.pipe(
    v.string(),
    v.check((id) => idKind(id) !== null, 'an id is a date from 2026-01-01, or a short lower-case word'),
  ),
  secret: v.optional(v.pipe(v.string(), v.regex(SECRET, 'a secret is 64 hexadecimal digits'))),
  rules: v.picklist(RULES),
  format: v.picklist(FORMATS),
  players: v.picklist(PLAYER_COUNTS),
  rejoining: v.optional(v.boolean()),
  moves: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(LONGEST_MOVE, 'this is too long to be a table move'))),
    v.maxLength(MOST_MOVES, `a match holds at most ${MOST_MOVES} moves`),
  ),
};

export const RecordSchema = v.pipe(
  v.object({ ...RECORD_FIELDS, dealt: v.optional(DealtSchema) }),
  v.check(({ rules, players, dealt }) => !dealt || (dealt.rules === rules && dealt.hands.length === players)),
);

export interface RecordedMove {
  readonly before: Match;
  readonly move: TableMove;
  readonly after: Match;
}

export interface PlayedRecord {
  /** After the last move that the rules allow. */
  readonly match: Match;
  readonly refused: { readonly index: number; readonly refusal: TableRefusal } | null;
}

/** Plays a record up to the first move refused, showing `watch` each one. Throws if one is not in the notation. */
export function playRecord(record: TableRecord, watch?: (move: RecordedMove) => void): PlayedRecord {
  let match = startMatch(record);
  for (const [index, move] of record.moves.map(readTableMove).entries()) {
    const outcome = applyMove(match, move);
    if (!outcome.ok) return { match, refused: { index, refusal: outcome.refusal } };
    watch?.({ before: match, move, after: outcome.state });
    match = outcome.state;
  }
  return { match, refused: null };
}
