import { translated } from '../language.ts';

export const mini = {};

export const miniWords = translated('mini', mini);
