import type { BoardPlay, Mode } from '../engine/board/types.ts';
import type { Slot } from './types.ts';

export const freshBoardPlay = (mode: Mode, { id, practice }: Pick<Slot, 'id' | 'practice'>): BoardPlay => ({
  mode,
  id,
  practice,
  tight: false,
  moves: [],
  settled: 0,
  undone: [],
});
