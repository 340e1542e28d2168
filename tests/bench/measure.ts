/** The value that the given share of the samples does not exceed. */
export function percentile(samples: readonly number[], share: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)]!;
}

/** Times work in milliseconds of processor time, which a busy machine disturbs less than the clock. */
export function timed<Result>(work: () => Result) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

/** Prints one figure, with its target if it has one. */
export function report(
  name: string,
  value: number,
  unit = '',
  target?: { atMost: number } | { atLeast: number },
) {
  const show = (figure: number) =>
    `${figure.toLocaleString('en', { maximumFractionDigits: figure < 100 ? 2 : 0 })} ${unit}`.trim();
  const noteOn = (met: boolean, bound: string) => `  (${bound}: ${met ? 'met' : 'MISSED'})`;
  let note = '';
  if (target && 'atMost' in target) note = noteOn(value <= target.atMost, `at most ${show(target.atMost)}`);
  if (target && 'atLeast' in target)
    note = noteOn(value >= target.atLeast, `at least ${show(target.atLeast)}`);
  console.log(`${name.padEnd(56)}${show(value)}${note}`);
}

/** The ids of the first `count` daily deals. */
export function firstDays(count: number) {
  return Array.from({ length: count }, (_, day) =>
    new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10),
  );
}
