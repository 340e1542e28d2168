import { activate, type Network } from '../../src/engine/bots/network.ts';
import { chanceFrom, shuffled } from '../../src/engine/cards/chance.ts';

export interface Example {
  readonly inputs: readonly number[];
  /** `NaN` where the right answer is not known. */
  readonly targets: readonly number[];
}

const BATCH = 128;

export function randomNetwork(sizes: readonly number[]): Network {
  const chance = chanceFrom('weights');
  const weight = (inputs: number) => (chance(2001) / 1000 - 1) * Math.sqrt(3 / inputs);
  return sizes.slice(1).map((outputs, layer) => {
    const inputs = sizes[layer]!;
    return Array.from({ length: outputs }, () => [
      ...Array.from({ length: inputs }, () => weight(inputs)),
      0.05,
    ]);
  });
}

const copy = (network: Network, change: (weight: number) => number) =>
  network.map((rows) => rows.map((row) => row.map(change)));

/** Least squares by Adam, with a step that shrinks to nothing. Answers weights rounded for the source tree. */
export function fitted(start: Network, examples: readonly Example[], passes: number): Network {
  const network = copy(start, (weight) => weight);
  const [slopes, means, squares] = [0, 1, 2].map(() => copy(start, () => 1e-12));
  const chance = chanceFrom('order');
  let seen = 0;
  for (let pass = 0; pass < passes; pass++) {
    for (const example of shuffled(examples, chance)) {
      addSlopes(network, example, slopes!);
      if (++seen % BATCH !== 0) continue;
      const step = 0.004 * Math.min(1, seen / BATCH / 200) * (1 - seen / (passes * examples.length));
      for (const [layer, rows] of network.entries()) {
        for (const [output, weights] of rows.entries()) {
          const [slope, mean, square] = [slopes, means, squares].map((each) => each![layer]![output]!);
          for (let input = 0; input < weights.length; input++) {
            mean![input] = 0.9 * mean![input]! + 0.1 * slope![input]!;
            square![input] = 0.99 * square![input]! + 0.01 * slope![input]! * slope![input]!;
            weights[input]! -=
              step * (mean![input]! / (Math.sqrt(square![input]!) + 1e-6) + 0.02 * weights[input]!);
            slope![input] = 0;
          }
        }
      }
    }
  }
  return copy(network, (weight) => Math.round(weight * 1000) / 1000);
}

function addSlopes(network: Network, { inputs, targets }: Example, slopes: number[][][]) {
  const values = [inputs];
  for (const [layer, rows] of network.entries())
    values.push(activate(rows, values[layer]!, layer < network.length - 1));
  let errors = values.at(-1)!.map((value, output) => value - targets[output]! || 0);
  for (let layer = network.length - 1; layer >= 0; layer--) {
    const below = values[layer]!;
    const errorsBelow = below.map(() => 0);
    for (let output = 0; output < errors.length; output++) {
      const error = errors[output]!;
      if (error === 0) continue;
      const weights = network[layer]![output]!;
      const slope = slopes[layer]![output]!;
      slope[below.length]! += error;
      for (let input = 0; input < below.length; input++) {
        slope[input]! += error * below[input]!;
        if (below[input]! > 0) errorsBelow[input]! += error * weights[input]!;
      }
    }
    errors = errorsBelow;
  }
}
