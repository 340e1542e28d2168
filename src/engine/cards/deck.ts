import { RANKS, SUITS } from './notation.ts';
import type { Card } from './types.ts';

/** Every deal is a shuffle of this order, so it can never change. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));
