import type { mini as english } from '../en/mini.ts';

export const mini: typeof english = {};
