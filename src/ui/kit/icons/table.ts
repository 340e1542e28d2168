export const BY_SUIT = 'M7 3 3 8.5 7 14l4-5.5zM16.5 21C9 15 12.5 9.5 16.5 13c4-3.5 7.5 2 0 8z';
export const BY_RANK = 'M5 20v-4m4.7 4v-8m4.6 8V8M19 20V4';
export const WAND = 'M4 20 14 10M17 3v2m0 5v2m-5.5-5h2m5.5 0h2M7 4v3M5.5 5.5h3M19 16v3m-1.5-1.5h3';
export const GROUP = 'M3 6h9v13H3zM12 8h3M12 17h3M19.5 9.5v6m-3-3h6';
export const DISCARD = 'M11.5 4.5 19 2.5l3 11-7.5 2zM3 21c0-6 1.5-9 6-10.5M4.5 8.5l4.5 2-2 4.5';
export const DRAW = 'M7 13H5V3h14v10h-2M12 8v13m-4-4 4 4 4-4';
export const SUM = 'M18 5H6l7 7-7 7h12';
export const DROP = 'M13 4H5v16h8M10 12h11m-4-4 4 4-4 4';
export const TROPHY = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 3.5 5m10-5h3.5q0 5-3.5 5m-5 4v5m-4 0h8';
export const MENU = 'M4 6h16M4 12h16M4 18h16';
export const PLUS = 'M12 5v14M5 12h14';
export const PERSON = 'M12 4a4 4 0 1 0 .01 0M4 21c1-8 15-8 16 0';
export const ROBOT = 'M5 8h14v12H5zM12 8V4M9.5 13v1m5-1v1M2 13v3m20-3v3';
export const REPLAY = 'M3 4v5h5M3.5 9A9 9 0 1 1 3 14M10.5 9v6l5-3z';
export const ONE_DECK = 'M6 3h12v18H6zM12 8.5 9.5 12l2.5 3.5 2.5-3.5z';
export const TWO_DECKS = 'M4 7h10v14H4zM9 7V3h11v14h-6';
export const POOL = 'M3 8q3-3 6 0t6 0 6 0M3 13q3-3 6 0t6 0 6 0M3 18q3-3 6 0t6 0 6 0';
export const DOUBLE_CHECK = 'm2 13 4.5 4.5L16 7m-4 10 .5.5L22 7';
export const FORBIDDEN = 'M12 3a9 9 0 1 0 .01 0M6 6l12 12';
export const ONE_STRIPE = 'm5 15 7-5 7 5';
export const TWO_STRIPES = 'm5 12 7-5 7 5M5 18l7-5 7 5';
export const THREE_STRIPES = 'm5 9 7-5 7 5M5 15l7-5 7 5M5 21l7-5 7 5';
export const ONE_CHEVRON = 'm9 6 6 6-6 6';
export const TWO_CHEVRONS = 'm6 6 6 6-6 6m7-12 6 6-6 6';
export const THREE_CHEVRONS = 'm3 6 6 6-6 6M9 6l6 6-6 6m6-12 6 6-6 6';
export const LIGHTNING = 'M13 2 5 14h6l-1 8 9-12h-6z';

/** Upright strokes side by side, centred. */
export const tallyMarks = (count: number): string => `M${14 - count * 2} 6${'v12m4-12'.repeat(count)}`;
