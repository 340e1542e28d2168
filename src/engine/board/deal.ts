import { chanceFrom, shuffled } from '../cards/chance.ts';
import { DECK, idKind, NotationError } from '../cards/notation.ts';
import { twistOf } from '../twist/notation.ts';
import { carve } from './carve.ts';
import { canBank } from './game.ts';
import { lock } from './grid.ts';
import { GRID, isCorner, isStandIn, rulesNameOf, SQUARES } from './notation.ts';
import { BOARD_RULES, TWIST_RULES } from './rules.ts';
import { type BoardRules, type BoardState, startGame } from './state.ts';
import { isTooEasy } from './too-easy.ts';
import type { Board, BoardSetup, Mode, Tile } from './types.ts';

const DEALT_TILES: readonly Tile[] = [
  ...DECK,
  ...DECK,
  ...Array<Tile>(4).fill('**'),
  ...Array<Tile>(6).fill('x2'),
  ...Array<Tile>(2).fill('x3'),
];

const DEALERS: Record<Mode, (rules: BoardRules, id: string) => BoardState> = {
  rummy: (rules, id) => startGame(rules, dealBoard(id)),
  maze: dealMaze,
  twist: dealTwist,
};

/** The start of a game. Every step from the id to the deal is public: a change here changes old games. */
export function dealGame(setup: BoardSetup): BoardState {
  const { id } = setup;
  if (!idKind(id)) {
    throw new NotationError(`"${id.slice(0, 60)}" is neither a date from 2026-01-01 on nor a practice id`);
  }
  const name = rulesNameOf(setup);
  const rules = name === 'twist' ? TWIST_RULES[twistOf(id)] : BOARD_RULES[name];
  return DEALERS[rules.mode](rules, id);
}

function dealBoard(id: string): Board {
  const chance = chanceFrom(`tiles:${id}`);
  for (;;) {
    const pile = shuffled(DEALT_TILES, chance);
    const board = {
      tiles: GRID.map((square) => (isCorner(square) ? null : pile.pop()!)),
      locked: GRID.map(() => false),
    };
    // A meld under Tight is one under the ordinary rules too.
    if (canBank(startGame(BOARD_RULES['rummy-tight'], board))) return board;
  }
}

function dealTwist(rules: BoardRules, id: string): BoardState {
  const board = dealBoard(id);
  const cards = SQUARES.filter((square) => !isStandIn(board.tiles[square]!));
  const rocks = shuffled(cards, chanceFrom(`rocks:${id}`)).slice(0, rules.rocks);
  return startGame(rules, lock(board, rocks));
}

function dealMaze(rules: BoardRules, id: string): BoardState {
  const board = dealBoard(id);
  const chance = chanceFrom(`maze:${id}`);
  for (;;) {
    const maze = carve(chance);
    const state = startGame(rules, board, maze);
    if (canBank(state) && !isTooEasy(board, maze)) return state;
  }
}
