import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from 0 up to, but not including, `count`. */
export type Chance = (count: number) => number;

/** The same seed gives the same draws on every device and in every release: all deals rest on that. */
export function chanceFrom(seed: string): Chance {
  // Neighbouring states give nearly the same first draws, so each word of the state is a hash of its own.
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => hash(`${word}:${seed}`)));
  return (count) => uniformInt(generator, 0, count - 1);
}

export function shuffled<Item>(items: readonly Item[], chance: Chance): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const picked = chance(last + 1);
    [result[last], result[picked]] = [result[picked]!, result[last]!];
  }
  return result;
}

/** FNV-1a, stirred after each character so that the last one reaches every bit. */
function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
    state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    state ^= state >>> 13;
  }
  return state;
}
