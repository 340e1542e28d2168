import * as v from 'valibot';
import { BOARD_MODES, deal, meld, playBoard } from './board.ts';
import { solve } from './solve.ts';
import { bot, declare, hand, playTable } from './table.ts';
import { checked, type Verb } from './verb.ts';

const play: Verb = {
  summary: 'the state that a list of moves leads to, in any of the games',
  answer: checked(v.looseObject({ mode: v.picklist([...BOARD_MODES, 'table']) }), (request) =>
    request.mode === 'table' ? playTable(request) : playBoard(request),
  ),
};

export const VERBS: Readonly<Record<string, Verb>> = { deal, meld, play, solve, hand, declare, bot };
