import { translated } from '../language.ts';

export const twist = {};

export const twistWords = translated('twist', twist);
