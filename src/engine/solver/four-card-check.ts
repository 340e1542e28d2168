import { SQUARES } from '../board/notation.ts';
import type { Links } from '../board/shape.ts';
import type { Square } from '../board/types.ts';
import { ARROWS, type Arrow, LINES_THROUGH } from './arrows.ts';
import { READINGS, RUN_BITS, SET_BITS } from './readings.ts';
import type { TileCodes } from './tile-codes.ts';

/** In squares: the size of the two rarest keys. */
const STRETCH = 4;

/**
 * A quick no for a maze's last shift. Most positions lack a set of four or a run of four, and a shift can only
 * supply one if four squares in a row of some corridor, one of them on its line, then fit together.
 */
export class FourCardCheck {
  /** By arrow, every such stretch of corridor, four squares after four. */
  private readonly stretches: Map<Arrow, Uint8Array>;

  constructor(corridors: Links) {
    const longer = (path: Square[]) =>
      corridors[path.at(-1)!]!.filter((next) => !path.includes(next)).map((next) => [...path, next]);
    const paths = SQUARES.flatMap((square) => longer([square]).flatMap(longer).flatMap(longer)).filter(
      (path) => path[0]! < path.at(-1)!,
    );
    const touching = ({ lineBit }: Arrow) =>
      paths.filter((path) => path.some((square) => LINES_THROUGH[square]! & lineBit));
    this.stretches = new Map(ARROWS.map((arrow) => [arrow, Uint8Array.from(touching(arrow).flat())]));
  }

  /** Given the codes after the shift. It may say yes in vain, but never says no wrongly. */
  maySupply(codes: TileCodes, arrow: Arrow, needsSet: boolean, needsRun: boolean): boolean {
    const squares = this.stretches.get(arrow)!;
    let sets = 0;
    let runs = 0;
    for (let index = 0; index < squares.length; index += STRETCH) {
      const first = READINGS[codes[squares[index]!]!]!;
      const second = READINGS[codes[squares[index + 1]!]!]!;
      const third = READINGS[codes[squares[index + 2]!]!]!;
      const fourth = READINGS[codes[squares[index + 3]!]!]!;
      sets |= first & second & third & fourth;
      runs |=
        (first & (second >> 1) & (third >> 2) & (fourth >> 3)) |
        (fourth & (third >> 1) & (second >> 2) & (first >> 3));
    }
    return (!needsSet || (sets & SET_BITS) !== 0) && (!needsRun || (runs & RUN_BITS) !== 0);
  }
}
