import type { BoardRecord } from '../../../engine/board/types.ts';
import { isSameMove } from '../play/same-move.ts';

/** A move that the course shows, without words, where it brings in an idea. Squares are in the notation. */
export interface CourseExample {
  readonly move: string;
  /** The tile to watch in a shift: an arrow leads from its square to the one that it lands on. */
  readonly leap?: { readonly from: string; readonly to: string };
  /** A tile that counts as a rank which is not printed on it. */
  readonly countsAs?: { readonly square: string; readonly rank: number };
}

/** By course id. Each is the start of a line at par. */
export const EXAMPLES: Readonly<Record<string, readonly CourseExample[]>> = {
  'course-1': [{ move: 'a1-b1-c1' }, { move: 'a2-b2-c2' }],
  'course-9': [{ move: 'R1', leap: { from: 'b1', to: 'c1' } }],
  'course-17': [{ move: 'Dc', leap: { from: 'c3', to: 'c1' } }],
  'course-25': [{ move: 'a2-a3-b3', countsAs: { square: 'a3', rank: 5 } }],
  'course-26': [{ move: 'b2-a2-a3', countsAs: { square: 'b2', rank: 1 } }],
  'course-33': [{ move: 'b2-b3-c3' }, { move: 'R2', leap: { from: 'a2', to: 'c2' } }],
  'course-41': [
    { move: 'R1', leap: { from: 'a1', to: 'b1' } },
    { move: 'Ub', leap: { from: 'b1', to: 'b3' } },
  ],
};

/** The move to show, for as long as the player has made the ones before it and no other. */
export function exampleFor({ id, moves }: BoardRecord): CourseExample | undefined {
  const examples = Object.hasOwn(EXAMPLES, id) ? (EXAMPLES[id] ?? []) : [];
  const isFollowing = moves.every((move, place) => isSameMove(move, examples[place]?.move ?? ''));
  return isFollowing ? examples[moves.length] : undefined;
}
