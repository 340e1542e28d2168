import { GRID, isStandIn } from '../board/notation.ts';
import type { Board, Move, Square } from '../board/types.ts';
import { ARROWS, LINES_THROUGH } from './arrows.ts';
import { Beam, hashOf } from './beam.ts';
import { type MoveChain, movesOf } from './node.ts';
import type { RunPlan } from './plan.ts';
import type { Travel } from './travel.ts';

/** Where a plan's tiles are, slot by slot. The rest of the board does not matter, which makes this fast. */
interface Placement {
  readonly squares: readonly Square[];
  readonly cost: number;
  readonly moveChain: MoveChain | null;
}

/** It grows faster than the distance, so that far tiles travel first, while there is little to knock askew. */
const costOfDistance = (distance: number) => distance * (distance + 5);

/** A plan is given up after so many shifts that bring it no nearer. */
const PATIENCE = 5;

/** Shifts that bring every tile of a plan to its square, and then the bank; or `null` if none are found. */
export function gather(
  board: Board,
  travel: Travel,
  plan: RunPlan,
  width: number,
  mostShifts: number,
): Move[] | null {
  const { path, origins } = plan;
  const costs = path.map((goal) => GRID.map((square) => costOfDistance(travel.distance(square, goal))));
  const goldSlots = origins.flatMap((origin, slot) => (isStandIn(board.tiles[origin]!) ? slot : []));
  const squares = [...origins];

  /** Fills `squares` with where a shift takes the tiles, and answers their cost. */
  function advance(from: readonly Square[], destinations: readonly Square[]): number {
    for (let slot = 0; slot < from.length; slot++) squares[slot] = destinations[from[slot]!]!;
    for (const slot of goldSlots) if (squares[slot] !== from[slot]) tradeGold(slot);
    return totalCost();
  }

  /** Any gold tile will do in any gold slot, so two trade places whenever that shortens their way. */
  function tradeGold(slot: number): void {
    for (const other of goldSlots) {
      const mine = squares[slot]!;
      const theirs = squares[other]!;
      if (costs[slot]![theirs]! + costs[other]![mine]! < costs[slot]![mine]! + costs[other]![theirs]!) {
        squares[slot] = theirs;
        squares[other] = mine;
      }
    }
  }

  function totalCost(): number {
    let cost = 0;
    for (let slot = 0; slot < squares.length; slot++) cost += costs[slot]![squares[slot]!]!;
    return cost;
  }

  const visited = new Set<number>();
  let layer: Placement[] = [{ squares: origins, cost: totalCost(), moveChain: null }];
  let nearest = { cost: Infinity, shifts: 0 };
  for (let shifts = 0; layer[0]; shifts++) {
    const { cost: least, moveChain } = layer[0];
    if (least === 0) return [...movesOf(moveChain), { kind: 'bank', path }];
    if (least < nearest.cost) nearest = { cost: least, shifts };
    if (shifts === mostShifts || shifts - nearest.shifts > PATIENCE) break;

    const beam = new Beam<Placement>(width);
    for (const placement of layer) visited.add(hashOf(placement.squares));
    for (const placement of layer) {
      const lines = placement.squares.reduce((all, square) => all | LINES_THROUGH[square]!, 0);
      for (let index = 0; index < ARROWS.length; index++) {
        const { lineBit, shift } = ARROWS[index]!;
        if ((lineBit & lines) === 0) continue;
        const cost = advance(placement.squares, travel.destinations[index]!);
        if (!beam.admits(-cost)) continue;
        const hash = hashOf(squares);
        if (visited.has(hash)) continue;
        beam.offer(
          { squares: [...squares], cost, moveChain: { move: shift, before: placement.moveChain } },
          -cost,
          hash,
        );
      }
    }
    layer = beam.states();
  }
  return null;
}
