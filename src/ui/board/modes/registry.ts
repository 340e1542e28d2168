import type { Mode } from '../../../engine/board/types.ts';
import type { BoardMode } from './entry.ts';
import { maze } from './maze.tsx';
import { mini } from './mini.tsx';
import { rummy } from './rummy.tsx';
import { twist } from './twist.tsx';

export const BOARD_MODES: Readonly<Record<Mode, BoardMode>> = { mini, rummy, twist, maze };

export const isBoardMode = (name: string): name is Mode => Object.hasOwn(BOARD_MODES, name);
