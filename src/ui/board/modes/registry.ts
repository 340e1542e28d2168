import type { Mode } from '../../../engine/board/types.ts';
import type { BoardMode } from './entry.ts';
import { maze } from './maze.tsx';
import { rummy } from './rummy.tsx';

export const BOARD_MODES: Readonly<Record<Mode, BoardMode>> = { rummy, maze };

export const isBoardMode = (name: string): name is Mode => Object.hasOwn(BOARD_MODES, name);
