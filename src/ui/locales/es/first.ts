// The sections that are needed before Rummy's first move.
export { board } from './board.ts';
export { cards } from './cards.ts';
export { shell } from './shell.ts';
