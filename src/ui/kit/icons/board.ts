export const FOOTSTEPS =
  'M5 14c-2-6-1-11 2-11s3.5 5 2 11zm0 3.5a2 2 0 0 0 4 0zM15 17c-1.5-6-1-11 2-11s4 5 2 11zm0 3.5a2 2 0 0 0 4 0z';
export const PAWN = 'M12 1a5 5 0 0 1 3 9c.3 4 1.6 7 4 10.5V23H5v-2.5C7.4 17 8.7 14 9 10a5 5 0 0 1 3-9z';
export const KEY = 'M11 12a4.5 4.5 0 1 0 0 .1h11v4m-4-4v3';
export const PADLOCK = 'M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3';
export const ARROW = 'M4 12h15m-6-6 6 6-6 6';
/** The fingertip is at (10, 1.5). */
export const POINTING_HAND =
  'M8 14V3.5a2 2 0 0 1 4 0V10a1.6 1.6 0 0 1 3.2.4 1.5 1.5 0 0 1 3 .8 1.4 1.4 0 0 1 2.8.8v4.5c0 4-2.5 6.5-6 6.5h-2c-2.5 0-4-1-5.5-3l-3.7-5c-1-1.7 1.2-3.2 2.6-1.9zM12 10v3m3.2-2.6V13m3-1.8v2.3';
