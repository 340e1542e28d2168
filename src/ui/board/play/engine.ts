import { engine } from '../../../worker/client.ts';

export const boardEngine = engine<typeof import('../../../worker/board.ts')>('board');
