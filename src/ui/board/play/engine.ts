import { engine } from '../../../worker/client.ts';

export const boardEngine = engine('board');
