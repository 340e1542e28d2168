import type { Board, Move } from '../board/types.ts';
import type { Arrow } from './arrows.ts';
import type { FoundMeld, MeldFinder } from './finder.ts';
import { codesOf, NO_TILE, shiftedCodes, type TileCodes } from './tile-codes.ts';

/** A position met in a search: much lighter than a `BoardState`, and it remembers the way to it. */
export interface SearchNode {
  readonly codes: TileCodes;
  /** Best first. */
  readonly melds: readonly FoundMeld[];
  /** How many melds have been banked since the search began. */
  readonly banked: number;
  /** The latest move, if it was a shift. */
  readonly arrow: Arrow | null;
  readonly moveChain: MoveChain | null;
}

/** The latest move, and those before it. */
export interface MoveChain {
  readonly move: Move;
  readonly before: MoveChain | null;
}

export function startNode(board: Board, finder: MeldFinder): SearchNode {
  const codes = codesOf(board);
  return { codes, melds: finder.all(codes), banked: 0, arrow: null, moveChain: null };
}

/** `null` if the line is stuck. */
export function withShift(node: SearchNode, arrow: Arrow, finder: MeldFinder): SearchNode | null {
  const codes = shiftedCodes(node.codes, arrow);
  if (!codes) return null;
  return {
    codes,
    melds: finder.after(codes, arrow, node.melds),
    banked: node.banked,
    arrow,
    moveChain: { move: arrow.shift, before: node.moveChain },
  };
}

export function withBank(node: SearchNode, { path, lines }: FoundMeld): SearchNode {
  const codes = node.codes.slice();
  for (const square of path) codes[square] = NO_TILE;
  return {
    codes,
    melds: node.melds.filter((meld) => (meld.lines & lines) === 0 || isStillLoose(meld, codes)),
    banked: node.banked + 1,
    arrow: null,
    moveChain: { move: { kind: 'bank', path }, before: node.moveChain },
  };
}

function isStillLoose({ path }: FoundMeld, codes: TileCodes): boolean {
  for (let index = 0; index < path.length; index++) if (codes[path[index]!] === NO_TILE) return false;
  return true;
}

export function movesOf(moveChain: MoveChain | null): Move[] {
  const moves: Move[] = [];
  for (let link = moveChain; link; link = link.before) moves.push(link.move);
  return moves.reverse();
}
