/** Keeps the best few of the many states offered to it. */
export class Beam<State> {
  private readonly width: number;
  private entries: { readonly value: number; readonly state: State }[] = [];
  private readonly bestOfKind = new Map<number, number>();
  private floor = -Infinity;

  constructor(width: number) {
    this.width = width;
  }

  /** Most states are not good enough, and asking first saves building them. */
  admits(value: number): boolean {
    return value > this.floor;
  }

  /** A state is dropped if one of its `kind` that is as good came before it: that keeps the beam varied. */
  offer(state: State, value: number, kind: number): void {
    if (!this.admits(value) || value <= (this.bestOfKind.get(kind) ?? -Infinity)) return;
    this.bestOfKind.set(kind, value);
    if (this.entries.push({ value, state }) === 2 * this.width) this.prune();
  }

  /** Best first. */
  states(): State[] {
    this.prune();
    return this.entries.map(({ state }) => state);
  }

  private prune(): void {
    this.entries = this.entries.sort((a, b) => b.value - a.value).slice(0, this.width);
    this.floor = this.entries[this.width - 1]?.value ?? -Infinity;
  }
}

/** Two lists may share a hash. A beam then loses one state, which only makes it a little narrower. */
export function hashOf(numbers: readonly number[]): number {
  let hash = 1;
  for (const number of numbers) hash = Math.imul(hash ^ (hash >>> 15) ^ number, 0x2c1b3c6d);
  return hash >>> 2;
}
