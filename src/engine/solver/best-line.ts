import { scoreOf } from '../board/game.ts';
import { goldOf } from '../board/meld.ts';
import { type BoardState, shiftsLeft } from '../board/state.ts';
import type { Move, Square, Tile } from '../board/types.ts';
import { Beam, hashOf } from './beam.ts';
import { greedyMoves } from './greedy.ts';
import { checked, checkedToEnd } from './line.ts';
import { goldsFor, type Plan, type PlanStyle, plansFor } from './plan.ts';
import { Roads } from './roads.ts';
import { type Search, stage } from './search.ts';
import { steer } from './steer.ts';

/** A game just after a bank, and the moves that led there. */
interface Campaign {
  readonly state: BoardState;
  readonly moves: readonly Move[];
}

interface Style extends PlanStyle {
  /** In points, for each step that a plan's tiles must travel. */
  readonly travelPrice: number;
  readonly plansTried: number;
  readonly steerWidth: number;
}

/** For the one meld that gathers all the gold, which is nearly the whole score. */
const GREAT_MELD: Style = {
  planWidth: 200,
  rankWorth: 1,
  travelPrice: 2000,
  plansTried: 14,
  steerWidth: 120,
};

/** For melds of two gold tiles or fewer, where every shift saved goes to the next one. */
const GOOD_MELD: Style = { planWidth: 60, rankWorth: 0.2, travelPrice: 255, plansTried: 10, steerWidth: 120 };

/** For when nothing grander can be steered into place. */
const NEAR_MELD: Style = { planWidth: 60, rankWorth: 0.05, travelPrice: 500, plansTried: 10, steerWidth: 50 };

const CAMPAIGNS_KEPT = 4;
const MOST_ALIKE_PLANS = 2;

/** There is no telling how many campaigns a game will take, so each counts as this share of what is left. */
const PROGRESS_A_CAMPAIGN = 0.12;

/** In points, what a shift and each unit of a gold tile's bonus can be expected to earn in a later meld. */
const SHIFT_PRICE = 150;
const GOLD_PRICE = 400;

const goldPrice = (tiles: readonly Tile[]) =>
  tiles.reduce((total, tile) => total + (goldOf(tile) - 1) * GOLD_PRICE, 0);

/**
 * The best game of Rummy that the solver can find, a meld at a time: plan some runs, steer their tiles into
 * place, keep the best few outcomes and go on from each. Every one is also played out greedily, for the crumbs.
 */
export function* bestLine(start: BoardState): Search<Move[]> {
  let best = { moves: [] as Move[], score: -1 };
  let layer: Campaign[] = [{ state: start, moves: [] }];
  let share = 0;
  while (layer.length > 0) {
    const beam = new Beam<Campaign>(CAMPAIGNS_KEPT);
    for (const { state, moves } of layer) {
      const crumbs = greedyMoves(state, shiftsLeft(state));
      const score = scoreOf(checkedToEnd(state, crumbs).state);
      if (score > best.score) best = { moves: [...moves, ...crumbs], score };

      share += (1 - share) * PROGRESS_A_CAMPAIGN;
      for (const more of yield* stage(waysToNextMeld(state), share, share)) {
        const next = checked(state, more).state;
        const spent = next.shifts * SHIFT_PRICE + goldPrice(next.melds.flatMap(({ tiles }) => tiles));
        beam.offer(
          { state: next, moves: [...moves, ...more] },
          scoreOf(next) - spent,
          hashOf([scoreOf(next), next.shifts]),
        );
      }
    }
    layer = beam.states();
  }
  return best.moves;
}

function* waysToNextMeld(state: BoardState): Search<Move[][]> {
  if (shiftsLeft(state) < 2) return [];
  const roads = new Roads(state.board);
  const ways: Move[][] = [];
  for (const style of [...(goldsFor(state).most > 2 ? [GREAT_MELD] : []), GOOD_MELD, NEAR_MELD]) {
    for (const plan of shortlist(state, yield* plansFor(state, roads, style), style)) {
      const moves = steer(state.board, roads, plan, style.steerWidth, shiftsLeft(state));
      if (moves) ways.push(moves);
      yield 1;
    }
    if (ways.length > 0) break;
  }
  return ways;
}

/** The most promising plans, but few of one sort: a plan that cannot be steered has near twins that cannot. */
function shortlist(state: BoardState, plans: readonly Plan[], style: Style): Plan[] {
  const tileAt = (square: Square) => state.board.tiles[square]!;
  const ranked = plans
    .filter(({ distance }) => distance <= shiftsLeft(state))
    .map((plan) => ({
      plan,
      value: plan.score - plan.distance * style.travelPrice - goldPrice(plan.origins.map(tileAt)),
    }))
    .sort((a, b) => b.value - a.value);

  const looseGolds = goldsFor(state).golds.length;
  const counts = new Map<number, number>();
  const isFresh = ({ origins, score }: Plan) => {
    const golds = origins.filter((square) => goldOf(tileAt(square)) > 1).sort((a, b) => a - b);
    const sort = golds.length === looseGolds ? score : hashOf(golds);
    counts.set(sort, (counts.get(sort) ?? 0) + 1);
    return counts.get(sort)! <= MOST_ALIKE_PLANS;
  };
  return ranked
    .map(({ plan }) => plan)
    .filter(isFresh)
    .slice(0, style.plansTried);
}
