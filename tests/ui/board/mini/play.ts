import { freshBoard } from '../../../store/played.ts';
import { turnAfter } from '../../../worker/turn-after.ts';

export const playMini = (id: string, ...moves: string[]) => turnAfter(freshBoard('mini', id, true), ...moves);
