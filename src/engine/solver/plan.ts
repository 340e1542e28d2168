import { isLoose } from '../board/grid.ts';
import { FLUSH_CARDS, goldOf, HIGH_ACE, STAND_IN_WORTH, tileRank, workingOf } from '../board/meld.ts';
import { GRID, SQUARES } from '../board/notation.ts';
import type { BoardState } from '../board/state.ts';
import type { Board, Square } from '../board/types.ts';
import { SUITS } from '../cards/notation.ts';
import { Beam, hashOf } from './beam.ts';
import type { Search } from './search.ts';
import { type Travel, UNREACHABLE } from './travel.ts';

/** A run that could be built: which tile to bring to each square of a path. */
export interface RunPlan {
  readonly path: readonly Square[];
  /** Where those tiles lie now. */
  readonly origins: readonly Square[];
  readonly score: number;
  /** How far they must travel in all. */
  readonly distance: number;
}

export interface PlanStyle {
  readonly planWidth: number;
  /** How many steps of travel one more point of rank is worth. */
  readonly rankWorth: number;
}

/** The low end of a plan, up to and including `square`. */
interface Draft {
  readonly square: Square;
  readonly origin: Square;
  readonly before: Draft | null;
  /** The gold tiles used, as a set of bits. */
  readonly golds: number;
  /** How many cards of each suit, in four bits a suit, and the most of any one. */
  readonly suits: number;
  readonly flush: number;
  readonly sum: number;
  readonly distance: number;
}

const EMPTY_DRAFT: Draft = {
  square: -1,
  origin: -1,
  before: null,
  golds: 0,
  suits: 0,
  flush: 0,
  sum: 0,
  distance: 0,
};

const BITS_A_SUIT = 4;
const SUIT_COUNT_MASK = (1 << BITS_A_SUIT) - 1;

/** In place of a gold tile's bit, for a card. */
const NOT_GOLD = 0;

/** Only drafts that use all the gold they may, or one tile fewer, become plans. */
const GOLD_COUNTS_PLANNED = 2;

/** As many as a deal has. */
const MOST_GOLDS = 8;
const CARDS_TRIED = 3;
/** In steps of travel, for each card towards a flush. */
const FLUSH_CARD_WORTH = 0.8;
/** A run that stops below the queen is seldom worth its shifts. */
const LOWEST_TOP = 12;

/** The gold tiles that one plan can draw on, and how many of them it may use. */
export function goldsFor({ rules, board }: BoardState): { golds: Square[]; most: number } {
  const isGold = (square: Square) => isLoose(board, square) && goldOf(board.tiles[square]!) > 1;
  const golds = SQUARES.filter(isGold).slice(0, MOST_GOLDS);
  return { golds, most: Math.min(golds.length, rules.mostStandIns) };
}

/**
 * High, golden runs whose tiles have little way to go. Paths grow a rank at a time, each square taking a near
 * card of that rank or a gold tile. Drafts compete only with those that hold as many gold tiles.
 */
export function* plansFor(state: BoardState, travel: Travel, style: PlanStyle): Search<RunPlan[]> {
  const { rules, board } = state;
  const { golds, most } = goldsFor(state);
  const loose = SQUARES.filter((square) => isLoose(board, square));
  const links = rules.shape.neighbours.map((neighbours) =>
    neighbours.filter((square) => isLoose(board, square)),
  );
  const suitShifts = board.tiles.map((tile) => BITS_A_SUIT * SUITS.findIndex((suit) => tile?.endsWith(suit)));
  const plans: RunPlan[] = [];
  let draftsByGolds: Draft[][] = [];

  for (let rank = 2; rank <= HIGH_ACE; rank++) {
    const nearCards = nearestCards(board, travel, rank);
    const beams = Array.from({ length: most + 1 }, () => new Beam<Draft>(style.planWidth));

    /** `gold` is the tile's bit in `Draft.golds`. */
    const lay = (beam: Beam<Draft>, before: Draft, square: Square, origin: Square, gold: number) => {
      const suitShift = suitShifts[origin]!;
      const suits = gold ? before.suits : before.suits + (1 << suitShift);
      const flush = gold
        ? before.flush
        : Math.min(FLUSH_CARDS, Math.max(before.flush, (suits >> suitShift) & SUIT_COUNT_MASK));
      const sum = before.sum + (gold ? STAND_IN_WORTH : rank);
      const distance = before.distance + travel.distance(origin, square);
      const value = sum * style.rankWorth + flush * FLUSH_CARD_WORTH - distance;
      if (distance >= UNREACHABLE || !beam.admits(value)) return;
      const draft = { square, origin, before, golds: before.golds | gold, suits, flush, sum, distance };
      beam.offer(draft, value, hashOf([square, draft.golds, flush === FLUSH_CARDS ? -1 : suits]));
    };

    for (const [used, drafts] of draftsByGolds.entries()) {
      for (const draft of drafts) {
        for (const square of links[draft.square]!) {
          if (passesOver(draft, square)) continue;
          for (const origin of nearCards[square]!) lay(beams[used]!, draft, square, origin, NOT_GOLD);
          for (let index = 0; index < golds.length && used < most; index++) {
            if (!(draft.golds & (1 << index)))
              lay(beams[used + 1]!, draft, square, golds[index]!, 1 << index);
          }
        }
      }
    }
    for (const square of loose)
      for (const origin of nearCards[square]!) lay(beams[0]!, EMPTY_DRAFT, square, origin, NOT_GOLD);

    draftsByGolds = beams.map((beam) => beam.states());
    if (rank >= LOWEST_TOP) {
      const richest = draftsByGolds.slice(-GOLD_COUNTS_PLANNED).flat();
      plans.push(...richest.flatMap((draft) => planOf(board, draft) ?? []));
    }
    yield rank / HIGH_ACE;
  }
  return plans;
}

/** By square, the few cards of this rank that could be there soonest. */
function nearestCards(board: Board, travel: Travel, rank: number): Square[][] {
  const wanted = rank === HIGH_ACE ? 1 : rank;
  const cards = SQUARES.filter(
    (square) => isLoose(board, square) && tileRank(board.tiles[square]!) === wanted,
  );
  return GRID.map((square) =>
    cards.toSorted((a, b) => travel.distance(a, square) - travel.distance(b, square)).slice(0, CARDS_TRIED),
  );
}

function passesOver(draft: Draft, square: Square): boolean {
  for (let link: Draft | null = draft; link; link = link.before) if (link.square === square) return true;
  return false;
}

/** `null` if the draft is no meld as it stands. */
function planOf(board: Board, draft: Draft): RunPlan | null {
  const path: Square[] = [];
  const origins: Square[] = [];
  for (let link = draft; link.before; link = link.before) {
    path.unshift(link.square);
    origins.unshift(link.origin);
  }
  const working = workingOf(origins.map((origin) => board.tiles[origin]!));
  return working && { path, origins, score: working.score, distance: draft.distance };
}
