import type { Messages } from '../language.ts';
import { app } from './app.ts';
import { board } from './board.ts';
import { daily } from './daily.ts';
import first from './first.ts';
import { solver } from './solver.ts';
import { table } from './table.ts';

export default { ...first, ...app, ...board, ...daily, ...solver, ...table } satisfies Messages;
