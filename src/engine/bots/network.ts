/** By layer, a row for each output: its weight for each input, and then its bias. */
export type Network = readonly (readonly (readonly number[])[])[];

/** Sums and products alone, with every layer but the last clipped at 0, so that all devices agree exactly. */
export function predict(network: Network, inputs: readonly number[]): readonly number[] {
  return network.reduce((values, rows, layer) => activate(rows, values, layer < network.length - 1), inputs);
}

export function activate(rows: Network[number], inputs: readonly number[], isClipped: boolean): number[] {
  const outputs: number[] = [];
  for (const weights of rows) {
    let sum = weights[inputs.length]!;
    for (let input = 0; input < inputs.length; input++) sum += weights[input]! * inputs[input]!;
    outputs.push(isClipped && sum < 0 ? 0 : sum);
  }
  return outputs;
}

export const asChance = (estimate: number): number => Math.min(1, Math.max(0, estimate));
