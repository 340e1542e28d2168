import type { BoardMode } from './entry.ts';
import { rummy } from './rummy.tsx';

export const mini: BoardMode = rummy;
