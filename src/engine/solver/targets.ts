import { scoreOf } from '../board/game.ts';
import { type BoardState, shiftPay, shiftsLeft } from '../board/state.ts';
import type { Mode } from '../board/types.ts';
import { bestLine } from './best-line.ts';
import { greedyMoves } from './greedy.ts';
import { miniTargets } from './mini-targets.ts';
import { shortestWin } from './par.ts';
import { replayed, replayedToEnd } from './replay.ts';
import { alreadyFound, type Search } from './search.ts';
import { twistLine } from './twist-line.ts';
import type { MazeTargets, Medal, RummyTargets, Targets } from './types.ts';

/** Shifts over par that each lesser medal allows in a maze. */
const MAZE_OVER_PAR = { gold: 1, silver: 4, bronze: 10 };

/** Of what banking the melds on show, and never shifting, would score. */
const BRONZE_SHARE = 0.6;

const TARGET_SEARCHES: Record<Mode, (start: BoardState) => Search<Targets>> = {
  rummy: rummyTargets,
  maze: mazeTargets,
  twist: twistTargets,
  mini: (start) => alreadyFound(miniTargets(start)),
};

export const targetsFor = (start: BoardState): Search<Targets> => TARGET_SEARCHES[start.rules.mode](start);

function* mazeTargets(start: BoardState): Search<MazeTargets> {
  const win = yield* shortestWin(start);
  if (!win) throw new Error('The solver found no way through this maze.');
  const { shifts: par, proven } = win;
  return {
    mode: 'maze',
    bronze: par + MAZE_OVER_PAR.bronze,
    silver: par + MAZE_OVER_PAR.silver,
    gold: par + MAZE_OVER_PAR.gold,
    crown: par,
    par,
    proven,
    crownLine: replayed(start, win.moves).moveList,
  };
}

function* rummyTargets(start: BoardState): Search<RummyTargets> {
  const unshifted = replayedToEnd(start, greedyMoves(start, 0));
  const silver = replayedToEnd(start, greedyMoves(start, shiftsLeft(start)));
  const crown = replayedToEnd(start, yield* bestLine(start));
  return {
    mode: 'rummy',
    ...medalTargets(scoreOf(unshifted.state), scoreOf(silver.state), scoreOf(crown.state)),
    silverLine: silver.moveList,
    crownLine: crown.moveList,
  };
}

function* twistTargets(start: BoardState): Search<RummyTargets> {
  const unshifted = replayedToEnd(start, greedyMoves(start, 0));
  const oneAhead = replayedToEnd(start, greedyMoves(start, shiftsLeft(start)));
  const crown = replayedToEnd(start, yield* twistLine(start));
  const targets = twistMedalTargets({
    atOnce: shiftPay(start),
    unshifted: scoreOf(unshifted.state),
    oneAhead: scoreOf(oneAhead.state),
    crown: scoreOf(crown.state),
  });
  // A twist may have no meld within one shift, and then there is only the best line to show.
  const silver = scoreOf(oneAhead.state) >= targets.silver ? oneAhead : crown;
  return { mode: 'rummy', ...targets, silverLine: silver.moveList, crownLine: crown.moveList };
}

/** What each way of playing a twist scores. `atOnce` is for finishing before any move. */
type TwistScores = Record<'atOnce' | 'unshifted' | 'oneAhead' | 'crown', number>;

/**
 * A game without a meld scores at most `atOnce`, so with bronze above that the score alone decides every medal.
 * The others give way as little as it takes for the four to rise.
 */
export function twistMedalTargets({
  atOnce,
  unshifted,
  oneAhead,
  crown: best,
}: TwistScores): Record<Medal, number> {
  const least = { bronze: atOnce + 1, silver: atOnce + 2, crown: atOnce + 4 };
  const between = (floor: number, above: number, score: number) =>
    Math.max(floor, Math.min(above - 1, Math.ceil(score)));
  const crown = Math.max(least.crown, best);
  const silver = between(least.silver, crown - 1, oneAhead);
  const gold = between(silver + 1, crown, Math.sqrt(silver * crown));
  const bronze = between(least.bronze, silver, atOnce + (unshifted - atOnce) * BRONZE_SHARE);
  return { bronze, silver, gold, crown };
}

/** Each target is held below the next, for the odd deal on which a simpler way of playing gets lucky. */
export function medalTargets(unshifted: number, oneAhead: number, crown: number): Record<Medal, number> {
  const below = (above: number, score: number) => roundedDown(Math.min(above - 1, score));
  const gold = below(crown, Math.sqrt(roundedDown(oneAhead) * crown));
  const silver = below(gold, oneAhead);
  return { bronze: below(silver, unshifted * BRONZE_SHARE), silver, gold, crown };
}

/** Two figures and then zeros. It rounds down, so that the line behind a target always earns it. */
function roundedDown(score: number): number {
  let unit = 1;
  while (score >= 100 * unit) unit *= 10;
  return Math.floor(score / unit) * unit;
}
