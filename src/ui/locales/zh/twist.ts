import type { twist as english } from '../en/twist.ts';

export const twist: typeof english = {};
