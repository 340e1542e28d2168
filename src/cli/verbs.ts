import type { Verb } from './verb.ts';

export const VERBS: Readonly<Record<string, Verb>> = {};
