import { deal, meld, playBoard } from './board.ts';
import type { Verb } from './verb.ts';

const play: Verb = { summary: 'the state that a list of moves leads to', answer: playBoard };

export const VERBS: Readonly<Record<string, Verb>> = { deal, meld, play };
