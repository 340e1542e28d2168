import { SQUARES } from '../board/notation.ts';
import type { Links } from '../board/shape.ts';
import type { Square } from '../board/types.ts';
import { ARROWS, type Arrow, type Cells, LINES_THROUGH } from './cells.ts';
import { READINGS, RUN_BITS, SET_BITS } from './readings.ts';

/**
 * A quick no for a maze's last shift. Most positions lack a set of four or a run of four, and a shift can only
 * supply one if four squares in a row of some corridor, one of them on its line, then fit together.
 */
export class Fours {
  /** By arrow, every such stretch of corridor, four squares after four. */
  private readonly stretches: Map<Arrow, Uint8Array>;

  constructor(corridors: Links) {
    const longer = (path: Square[]) =>
      corridors[path.at(-1)!]!.filter((next) => !path.includes(next)).map((next) => [...path, next]);
    const paths = SQUARES.flatMap((square) => longer([square]).flatMap(longer).flatMap(longer)).filter(
      (path) => path[0]! < path[3]!,
    );
    const touching = ({ line }: Arrow) =>
      paths.filter((path) => path.some((square) => LINES_THROUGH[square]! & line));
    this.stretches = new Map(ARROWS.map((arrow) => [arrow, Uint8Array.from(touching(arrow).flat())]));
  }

  /** Given the cells after the shift. It may say yes in vain, but never says no wrongly. */
  maySupply(cells: Cells, arrow: Arrow, needsSet: boolean, needsRun: boolean): boolean {
    const squares = this.stretches.get(arrow)!;
    let sets = 0;
    let runs = 0;
    for (let index = 0; index < squares.length; index += 4) {
      const first = READINGS[cells[squares[index]!]!]!;
      const second = READINGS[cells[squares[index + 1]!]!]!;
      const third = READINGS[cells[squares[index + 2]!]!]!;
      const fourth = READINGS[cells[squares[index + 3]!]!]!;
      sets |= first & second & third & fourth;
      runs |=
        (first & (second >> 1) & (third >> 2) & (fourth >> 3)) |
        (fourth & (third >> 1) & (second >> 2) & (first >> 3));
    }
    return (!needsSet || (sets & SET_BITS) !== 0) && (!needsRun || (runs & RUN_BITS) !== 0);
  }
}
