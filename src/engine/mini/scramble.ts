import { columnOf, GRID, rowOf, slidesRow } from '../board/notation.ts';
import type { Shape } from '../board/shape.ts';
import { opposite, shifted, shiftsOf } from '../board/shift.ts';
import { type BoardState, startGame } from '../board/state.ts';
import type { Bank, Board, Move } from '../board/types.ts';
import type { Chance } from '../cards/chance.ts';
import { groupsOf } from './hint.ts';
import { type MeldedBoard, pick } from './layout.ts';
import { miniRules } from './rules.ts';

/** A start, and a line of `par` shifts that clears it. */
export interface Puzzle {
  readonly start: BoardState;
  readonly par: number;
  readonly line: readonly Move[];
}

/**
 * Plays a game backwards from its finished board, with one meld banked before the last shift if asked.
 * `null` if a shift is stuck. A shorter line may exist: that is for the caller to rule out.
 */
export function scramble(
  shape: Shape,
  { paths, tiles }: MeldedBoard,
  { par, banksEarly }: { readonly par: number; readonly banksEarly: boolean },
  chance: Chance,
): Puzzle | null {
  const banks = paths.map((path): Bank => ({ kind: 'bank', path }));
  const early = banksEarly ? pick(banks, chance) : null;
  const shiftsBeforeEarly = early ? chance(par) : par;
  const arrows = shiftsOf(shape);
  const noLocks = GRID.map(() => false);
  const earlyLocks = GRID.map((square) => early?.path.includes(square) ?? false);

  const line: Move[] = banks.filter((bank) => bank !== early);
  let board: Board = { tiles, locked: noLocks };
  for (let shiftsBefore = par - 1; shiftsBefore >= 0; shiftsBefore--) {
    const shift = pick(arrows, chance);
    const locked = shiftsBefore >= shiftsBeforeEarly ? earlyLocks : noLocks;
    const before = shifted(shape, { ...board, locked }, opposite(shift));
    if (!before) return null;
    board = { tiles: before.tiles, locked: noLocks };
    line.unshift(shift);
    if (early && shiftsBefore === shiftsBeforeEarly) line.unshift(early);
  }
  return { start: startGame(miniRules(shape), board), par, line };
}

/** Whether it is one puzzle and not two small ones: its shifts cross, and no straight cut parts its melds. */
export function hangsTogether({ start, par, line }: Puzzle): boolean {
  const shifts = line.filter((move) => move.kind === 'shift');
  const axes = new Set(shifts.map(({ direction }) => slidesRow(direction)));
  if (par > 1 && axes.size === 1) return false;
  const groups = groupsOf(start, line);
  const { rows, columns } = start.rules.shape;
  function spansEveryCut(lines: number, lineOf: (square: number) => number): boolean {
    const spans = (group: readonly number[], cut: number) =>
      group.some((square) => lineOf(square) <= cut) && group.some((square) => lineOf(square) > cut);
    const cuts = Array.from({ length: lines - 1 }, (_, cut) => cut);
    return cuts.every((cut) => groups.some((group) => spans(group, cut)));
  }
  return spansEveryCut(rows, rowOf) && spansEveryCut(columns, columnOf);
}
