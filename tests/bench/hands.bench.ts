import { distanceOf } from '../../src/engine/table/distance.ts';
import { RULES } from '../../src/engine/table/notation.ts';
import { leastPoints } from '../../src/engine/table/points.ts';
import { randomHand } from '../engine/table/support.ts';
import { report, timed } from './measure.ts';

const EVALUATORS = [
  { name: 'points', evaluate: leastPoints, atLeast: 200_000 },
  { name: 'distance', evaluate: distanceOf, atLeast: 50_000 },
];

const WARM_UP = 10_000;

/** The table's exact evaluators, from cards in the notation to a number, over hands that are all different. */
export function run([count = '100000']: string[]) {
  for (const rules of RULES) {
    const hands = Array.from({ length: Number(count) }, (_, index) => randomHand(`hand-${index}`, rules));
    for (const { name, evaluate, atLeast } of EVALUATORS) {
      // The compiler's work is not the evaluator's.
      for (const each of hands.slice(0, WARM_UP)) evaluate(each.hand, each);
      const { result, ms } = timed(() => hands.reduce((sum, each) => sum + evaluate(each.hand, each), 0));
      const label = `${rules} ${name} (mean ${(result / hands.length).toFixed(2)})`;
      report(label, (hands.length / ms) * 1000, 'hands/s', { atLeast });
    }
  }
}
