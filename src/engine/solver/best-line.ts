import { scoreOf } from '../board/game.ts';
import { goldOf } from '../board/meld.ts';
import { type BoardState, shiftsLeft } from '../board/state.ts';
import type { Move, Square, Tile } from '../board/types.ts';
import { Beam, hashOf } from './beam.ts';
import { gather } from './gather.ts';
import { greedyMoves } from './greedy.ts';
import { goldsFor, type PlanStyle, plansFor, type RunPlan } from './plan.ts';
import { replayed, replayedToEnd } from './replay.ts';
import { type Search, stage } from './search.ts';
import { Travel } from './travel.ts';

/** A game just after a bank, and the moves that led there. */
interface PartialGame {
  readonly state: BoardState;
  readonly moves: readonly Move[];
}

interface Style extends PlanStyle {
  /** In points, for each step that a plan's tiles must travel. */
  readonly distancePrice: number;
  readonly plansTried: number;
  readonly gatherWidth: number;
}

/** For the one meld that gathers all the gold, which is nearly the whole score. */
const GREAT_MELD: Style = {
  planWidth: 200,
  rankWorth: 1,
  distancePrice: 2000,
  plansTried: 14,
  gatherWidth: 120,
};

/** For melds of two gold tiles or fewer, where every shift saved goes to the next one. */
const GOOD_MELD: Style = {
  planWidth: 60,
  rankWorth: 0.2,
  distancePrice: 255,
  plansTried: 10,
  gatherWidth: 120,
};

/** For when nothing grander can be gathered into place. */
const NEAR_MELD: Style = {
  planWidth: 60,
  rankWorth: 0.05,
  distancePrice: 500,
  plansTried: 10,
  gatherWidth: 50,
};

const GOOD_MELD_GOLDS = 2;

/** The greedy finish already finds whatever one shift brings. */
const FEWEST_SHIFTS_TO_PLAN = 2;

const GAMES_KEPT = 4;
const MOST_ALIKE_PLANS = 2;

/** There is no telling how many partial games will be tried, so each counts as this share of what is left. */
const PROGRESS_A_GAME = 0.12;

/** In points, what a shift and each unit of a gold tile's bonus can be expected to earn in a later meld. */
const SHIFT_PRICE = 150;
const GOLD_PRICE = 400;

const goldPrice = (tiles: readonly Tile[]) =>
  tiles.reduce((total, tile) => total + (goldOf(tile) - 1) * GOLD_PRICE, 0);

/**
 * The best game of Rummy that the solver can find, a meld at a time: plan some runs, gather their tiles into
 * place, keep the best few outcomes and go on from each. Every one is also played out greedily, for the small melds.
 */
export function* bestLine(start: BoardState): Search<Move[]> {
  let best = { moves: [] as Move[], score: -1 };
  let layer: PartialGame[] = [{ state: start, moves: [] }];
  let share = 0;
  while (layer.length > 0) {
    const beam = new Beam<PartialGame>(GAMES_KEPT);
    for (const { state, moves } of layer) {
      const greedyFinish = greedyMoves(state, shiftsLeft(state));
      const score = scoreOf(replayedToEnd(state, greedyFinish).state);
      if (score > best.score) best = { moves: [...moves, ...greedyFinish], score };

      share += (1 - share) * PROGRESS_A_GAME;
      for (const more of yield* stage(waysToNextMeld(state), share, share)) {
        const next = replayed(state, more).state;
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
  if (shiftsLeft(state) < FEWEST_SHIFTS_TO_PLAN) return [];
  const travel = new Travel(state.board);
  const hasMuchGold = goldsFor(state).most > GOOD_MELD_GOLDS;
  const styles = hasMuchGold ? [GREAT_MELD, GOOD_MELD, NEAR_MELD] : [GOOD_MELD, NEAR_MELD];
  const ways: Move[][] = [];
  for (const style of styles) {
    for (const plan of shortlist(state, yield* plansFor(state, travel, style), style)) {
      const moves = gather(state.board, travel, plan, style.gatherWidth, shiftsLeft(state));
      if (moves) ways.push(moves);
      yield 1;
    }
    if (ways.length > 0) break;
  }
  return ways;
}

/** The most promising plans, but few of one sort: a plan that cannot be gathered has near twins that cannot. */
function shortlist(state: BoardState, plans: readonly RunPlan[], style: Style): RunPlan[] {
  const tileAt = (square: Square) => state.board.tiles[square]!;
  const ranked = plans
    .filter(({ distance }) => distance <= shiftsLeft(state))
    .map((plan) => ({
      plan,
      value: plan.score - plan.distance * style.distancePrice - goldPrice(plan.origins.map(tileAt)),
    }))
    .sort((a, b) => b.value - a.value);

  const looseGolds = goldsFor(state).golds.length;
  const counts = new Map<number, number>();
  const isFresh = ({ origins, score }: RunPlan) => {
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
