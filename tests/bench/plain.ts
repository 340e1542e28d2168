import { GATES } from '../../src/engine/board/keys.ts';
import { type BoardState, shiftsLeft } from '../../src/engine/board/state.ts';
import { ARROWS } from '../../src/engine/solver/arrows.ts';
import { Beam, hashOf } from '../../src/engine/solver/beam.ts';
import { type MeldFinder, rummyFinder } from '../../src/engine/solver/finder.ts';
import { MazeSearch } from '../../src/engine/solver/maze-search.ts';
import { movesOf, type SearchNode, startNode, withBank } from '../../src/engine/solver/node.ts';
import { shiftedCodes } from '../../src/engine/solver/tile-codes.ts';

// The obvious searches, to measure the solver against. They get its fast board and finder, and none of its ideas.

type ScoredNode = SearchNode & { readonly score: number };

function* everyShift<Node extends SearchNode>(node: Node, finder: MeldFinder): Generator<Node> {
  for (const arrow of ARROWS) {
    const codes = shiftedCodes(node.codes, arrow);
    const moveChain = { move: arrow.shift, before: node.moveChain };
    if (codes) yield { ...node, codes, melds: finder.all(codes), moveChain };
  }
}

/** Iterative deepening over every shift and every key. `null` if par is more than `mostShifts`. */
export function plainPar(state: BoardState, mostShifts: number) {
  const mazeSearch = new MazeSearch(state);
  function wins(node: SearchNode, shifts: number): boolean {
    if (node.banked === GATES) return true;
    if (node.melds.some((key) => mazeSearch.opens(key, node.banked) && wins(withBank(node, key), shifts)))
      return true;
    if (shifts > 0)
      for (const next of everyShift(node, mazeSearch.finder)) if (wins(next, shifts - 1)) return true;
    return false;
  }
  for (let shifts = 0; shifts <= mostShifts; shifts++)
    if (wins(mazeSearch.startNode(state), shifts)) return shifts;
  return null;
}

/**
 * A beam over every shift, by the score with the best meld on show banked. In Tight it may bank that meld before
 * any shift. Under the ordinary rules it waits for the end, since early banks would spend the gold.
 */
export function plainBeam(state: BoardState, width: number) {
  const finder = rummyFinder(state);
  const withBest = (node: ScoredNode): ScoredNode => {
    const [meld] = node.melds;
    return meld ? { ...withBank(node, meld), score: node.score + meld.score } : node;
  };
  let layer = [{ ...startNode(state.board, finder), score: 0 }];
  for (let shifts = 0; shifts < shiftsLeft(state); shifts++) {
    const beam = new Beam<ScoredNode>(width);
    for (const node of state.rules.name === 'rummy-tight'
      ? layer.flatMap((each) => [each, withBest(each)])
      : layer) {
      for (const next of everyShift(node, finder)) {
        // Most shifts change nothing, so ties are broken by the hash, as good as at random.
        const hash = hashOf(next.codes);
        beam.offer(next, next.score + (next.melds[0]?.score ?? 0) + hash / 2 ** 32, hash);
      }
    }
    layer = beam.states();
  }
  let best = layer[0]!;
  while (best.melds.length > 0) best = withBest(best);
  return movesOf(best.moveChain);
}
