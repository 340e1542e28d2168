import type { Reaction } from './types.ts';

export const REACTIONS: readonly Reaction[] = ['clap', 'laugh', 'wow', 'sad', 'think', 'heart'];
