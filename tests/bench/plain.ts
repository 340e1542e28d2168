import { GATES } from '../../src/engine/board/keys.ts';
import { type BoardState, shiftsLeft } from '../../src/engine/board/state.ts';
import { Beam, hashOf } from '../../src/engine/solver/beam.ts';
import { ARROWS, slid } from '../../src/engine/solver/cells.ts';
import { type Finder, rummyFinder } from '../../src/engine/solver/finder.ts';
import { Gates } from '../../src/engine/solver/gates.ts';
import { movesOf, type Sketch, sketchOf, withBank } from '../../src/engine/solver/sketch.ts';

// The obvious searches, to measure the solver against. They get its fast board and finder, and none of its ideas.

function* everyShift(sketch: Sketch, finder: Finder): Generator<Sketch> {
  for (const arrow of ARROWS) {
    const cells = slid(sketch.cells, arrow);
    const trail = { move: arrow.shift, before: sketch.trail };
    if (cells) yield { ...sketch, cells, melds: finder.all(cells), trail };
  }
}

/** Iterative deepening over every shift and every key. `null` if par is more than `mostShifts`. */
export function plainPar(state: BoardState, mostShifts: number) {
  const gates = new Gates(state);
  function wins(sketch: Sketch, shifts: number): boolean {
    if (sketch.banked === GATES) return true;
    if (sketch.melds.some((key) => gates.opens(key, sketch.banked) && wins(withBank(sketch, key), shifts)))
      return true;
    if (shifts > 0)
      for (const next of everyShift(sketch, gates.finder)) if (wins(next, shifts - 1)) return true;
    return false;
  }
  for (let shifts = 0; shifts <= mostShifts; shifts++) if (wins(gates.sketchOf(state), shifts)) return shifts;
  return null;
}

/**
 * A beam over every shift, by the score with the best meld on show banked. In Tight it may bank that meld before
 * any shift. Under the ordinary rules it waits for the end, since early banks would spend the gold.
 */
export function plainBeam(state: BoardState, width: number) {
  const finder = rummyFinder(state);
  const withBest = (sketch: Sketch) => (sketch.melds[0] ? withBank(sketch, sketch.melds[0]) : sketch);
  let layer = [sketchOf(state.board, finder)];
  for (let shifts = 0; shifts < shiftsLeft(state); shifts++) {
    const beam = new Beam<Sketch>(width);
    for (const sketch of state.rules.name === 'rummy-tight'
      ? layer.flatMap((each) => [each, withBest(each)])
      : layer) {
      for (const next of everyShift(sketch, finder)) {
        // Most shifts change nothing, so ties are broken by the hash, as good as at random.
        const hash = hashOf(next.cells);
        beam.offer(next, next.score + (next.melds[0]?.score ?? 0) + hash / 2 ** 32, hash);
      }
    }
    layer = beam.states();
  }
  let best = layer[0]!;
  while (best.melds.length > 0) best = withBest(best);
  return movesOf(best.trail);
}
