import type { Messages } from '../language.ts';
import { app } from './app.ts';
import { board } from './board.ts';
import { daily } from './daily.ts';
import { solver } from './solver.ts';
import { table } from './table.ts';

export default { ...app, ...board, ...daily, ...solver, ...table } satisfies Messages;
