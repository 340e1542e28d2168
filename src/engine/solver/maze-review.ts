import type { BoardState } from '../board/state.ts';
import type { Move } from '../board/types.ts';
import { MazeSearch } from './maze-search.ts';
import { type Effort, shortestWin, type Win } from './par.ts';
import { replayed } from './replay.ts';
import { type Search, stage } from './search.ts';
import type { MazeMoment } from './types.ts';

/** A review solves many positions, and needs only good lines from them, not proofs. */
const EFFORT: Effort = { widths: [40], steps: 1_500_000 };

/** A maze has no cap on shifts. In a very long game only so many at each end are looked at, and every key. */
const MOVES_AT_EACH_END = 30;

/** Counts as the length of a way out that does not exist, or was not found. */
const NO_WAY_OUT = 1000;

/** The moves that lengthened the best known way out: most first, and then the nearest misses. */
export function* mazeMoments(states: readonly BoardState[], moves: readonly Move[]): Search<MazeMoment[]> {
  const mazeSearch = new MazeSearch(states[0]!);
  const last = states.at(-1)!;
  const spentFrom = (at: number) => (last.over === 'won' ? last.shifts - states[at]!.shifts : null);
  const examined = [...moves.keys()].filter(
    (at) => moves[at]!.kind !== 'shift' || at < MOVES_AT_EACH_END || at >= moves.length - MOVES_AT_EACH_END,
  );

  const wins = new Map<number, Win | null>();
  const positions = [...new Set(examined.flatMap((at) => [at, at + 1]))].filter((at) => !states[at]!.over);
  for (const [index, at] of positions.entries()) {
    const from = index / positions.length;
    const to = (index + 1) / positions.length;
    wins.set(at, yield* stage(shortestWin(states[at]!, EFFORT, mazeSearch), from, to));
    yield to;
  }
  const fewestInAll = (at: number) =>
    states[at]!.shifts + Math.min(wins.get(at)?.shifts ?? NO_WAY_OUT, spentFrom(at) ?? NO_WAY_OUT);

  const slips = examined
    .map((at) => ({ at, win: wins.get(at), cost: fewestInAll(at + 1) - fewestInAll(at) }))
    .flatMap(({ at, win, cost }) => (win && cost > 0 ? { at, win, cost } : []))
    .sort((a, b) => b.cost - a.cost || a.win.shifts - b.win.shifts);

  // Shifts far from the keys leave the same way out open, and it is shown only once.
  const moments = new Map<string, MazeMoment>();
  for (const { at, win } of slips) {
    const { moveList: line } = replayed(states[at]!, win.moves);
    const moment: MazeMoment = { mode: 'maze', at, line, shifts: win.shifts, instead: spentFrom(at) };
    if (!moments.has(line.join())) moments.set(line.join(), moment);
  }
  return [...moments.values()];
}
