import * as v from 'valibot';
import { dealFullBoard, FULL_BOARD_MODES, meld, playFullBoard } from './board.ts';
import { dealMiniPuzzle, playMini, solveMini } from './mini.ts';
import { solveFullBoard } from './solve.ts';
import { bot, declare, hand, playTable } from './table.ts';
import { checked, type Verb } from './verb.ts';

const BOARD_MODES = [...FULL_BOARD_MODES, 'mini'] as const;

const deal: Verb = {
  summary: "the board that an id gives, with its maze's passages and gates, its twist or its par",
  answer: checked(v.looseObject({ mode: v.optional(v.picklist(BOARD_MODES)) }), (request) =>
    request.mode === 'mini' ? dealMiniPuzzle(request) : dealFullBoard(request),
  ),
};

const play: Verb = {
  summary: 'the state that a list of moves leads to, in any of the games',
  answer: checked(v.looseObject({ mode: v.picklist([...BOARD_MODES, 'table']) }), (request) => {
    if (request.mode === 'table') return playTable(request);
    return request.mode === 'mini' ? playMini(request) : playFullBoard(request);
  }),
};

const solve: Verb = {
  summary: "the shortest win of a maze or a Mini, or the solver's best game of Rummy or Twist",
  answer: checked(v.looseObject({ mode: v.picklist(BOARD_MODES) }), (request) =>
    request.mode === 'mini' ? solveMini(request) : solveFullBoard(request),
  ),
};

export const VERBS: Readonly<Record<string, Verb>> = { deal, meld, play, solve, hand, declare, bot };
