import { COLUMNS, formatMove, GRID, parseSquares, ROWS } from '../../engine/board/notation.ts';
import type { Direction } from '../../engine/board/types.ts';
import { DECK } from '../../engine/cards/notation.ts';
import type { GameName } from '../types.ts';
import { type Choice, choiceOf, listChoices, takeList, type Unpacker } from './packing.ts';

/** How one notation's moves become choices, and back. It knows no rule: the engine says whether they are legal. */
interface MovePacking {
  choices(move: string, previous: string | undefined): Choice[];
  take(from: Unpacker, previous: string | undefined): string;
}

const shiftsOf = (direction: Direction, lines: number): string[] =>
  Array.from({ length: lines }, (_, line) => formatMove({ kind: 'shift', direction, line }));

const SHIFTS_AND_END = [
  ...shiftsOf('L', ROWS),
  ...shiftsOf('R', ROWS),
  ...shiftsOf('U', COLUMNS),
  ...shiftsOf('D', COLUMNS),
  'end',
];

const IS_BANK = [false, true];

/** Left, right, up and down. */
const STEPS = [-1, 1, -COLUMNS, COLUMNS];

/** A bank is its first square and its steps. */
const ON_A_BOARD: MovePacking = {
  choices(move) {
    const path = parseSquares(move);
    if (!path) return [choiceOf(false, IS_BANK), choiceOf(move, SHIFTS_AND_END)];
    const steps = path.slice(1).map((square, before) => square - Number(path[before]));
    return [choiceOf(true, IS_BANK), choiceOf(path[0], GRID), ...listChoices(steps, STEPS)];
  },
  take(from) {
    if (!from.pick(IS_BANK)) return from.pick(SHIFTS_AND_END);
    let square = from.pick(GRID);
    const path = [square];
    for (const step of takeList(from, STEPS)) {
      square += step;
      path.push(square);
    }
    return formatMove({ kind: 'bank', path });
  },
};

const DRAWS: readonly unknown[] = ['c', 'o'];
const NO_DRAW = 'no draw';
const TURN_OPENINGS = ['c', 'o', NO_DRAW];

/** A drop, the next deal, and each seat's rejoining. They are rare, so they take a second choice. */
const OTHER_MOVES = ['x', 'n', 'r0', 'r1', 'r2', 'r3', 'r4', 'r5'];

const CARDS = [...DECK, 'JK'];
const DECLARATION = 'declaration';
const TURN_ENDINGS = [...CARDS, DECLARATION];

/** A declaration is written as cards, with a dash before each group. */
const DECLARATION_PARTS = [...CARDS, '-'];

function openingChoices(move: string): Choice[] {
  if (DRAWS.includes(move)) return [choiceOf(move, TURN_OPENINGS)];
  return [choiceOf(NO_DRAW, TURN_OPENINGS), choiceOf(move, OTHER_MOVES)];
}

function takeOpening(from: Unpacker): string {
  const opening = from.pick(TURN_OPENINGS);
  return opening === NO_DRAW ? from.pick(OTHER_MOVES) : opening;
}

/** Only a discard or a declaration can follow a draw, so neither half of a turn needs the other's options. */
const AT_THE_TABLE: MovePacking = {
  choices(move, previous) {
    if (!DRAWS.includes(previous)) return openingChoices(move);
    if (CARDS.includes(move)) return [choiceOf(move, TURN_ENDINGS)];
    const parts = move.match(/-|../g) ?? [];
    return [choiceOf(DECLARATION, TURN_ENDINGS), ...listChoices(parts, DECLARATION_PARTS)];
  },
  take(from, previous) {
    if (!DRAWS.includes(previous)) return takeOpening(from);
    const ending = from.pick(TURN_ENDINGS);
    return ending === DECLARATION ? takeList(from, DECLARATION_PARTS).join('') : ending;
  },
};

const PACKINGS: Readonly<Record<GameName, MovePacking>> = {
  mini: ON_A_BOARD,
  rummy: ON_A_BOARD,
  twist: ON_A_BOARD,
  maze: ON_A_BOARD,
  table: AT_THE_TABLE,
};

export const moveChoices = (game: GameName, moves: readonly string[]): Choice[] =>
  moves.flatMap((move, place) => PACKINGS[game].choices(move, moves[place - 1]));

/** Takes every choice that is left. */
export const takeMoves = (game: GameName, from: Unpacker): string[] =>
  from.rest((previous) => PACKINGS[game].take(from, previous));
