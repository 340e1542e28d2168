export const FLAME = 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1-4 2.5-5.5.3 1.5 1 2.3 2 2.5C9 8 10 4.5 12 2z';
export const CLOCK = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4.5V12l3 2';
export const PLAY = 'M8 5v14l11-7z';
export const PAUSED = 'M5 5v14M10 5v14l10-7z';
export const DIE =
  'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3m1 4h1v1H8zm3.5 3.5h1v1h-1zM15 15h1v1h-1z';
export const SLIDERS = 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5';
export const BARS = 'M5 20v-7m7 7V4m7 16V9';
export const CALENDAR = 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5';
export const LINK = 'm10 14 4-4M8 11l-2.5 2.5a3.5 3.5 0 0 0 5 5L13 16m3-3 2.5-2.5a3.5 3.5 0 0 0-5-5L11 8';
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5';
export const BOX = 'M3 4h18v5H3zm2 5v11h14V9m-9 4h4';
export const PHONE = 'M6 2.5h12v19H6zM12 7v7m-3-2.5 3 3 3-3M11 18h2';
export const BELL = 'M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zm6 4h4';
export const MORE = 'm6 9 6 6 6-6';
export const WARNING = 'M12 3 2 20h20zm0 7v4m0 3v.1';
export const SLIDING_CARD = 'M8 5h8v14H8zM4.5 9 2 12l2.5 3m15-6 2.5 3-2.5 3';
export const LABYRINTH = 'M8 4h12v16M16 20H4V4m4 4v8h4m0-8h4v8m-4-4h4';
export const FANNED_CARDS = 'm10 4 10 2-3 15-10-2zM6 7 2 8l3 11';
export const SHUFFLE = 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3 3 3-3 3m0 4 3 3-3 3';
export const SHARE = 'M12 15V3M8 6.5l4-4 4 4M8 10H5v11h14V10h-3';
export const TARGET = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 5a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0 4v.1';
export const ADD_TO_HOME =
  'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3m5 4v8m-4-4h8';
export const UPLOAD = 'M12 16V4M7 8.5l5-5 5 5M4 17v4h16v-4';
export const DOWNLOAD = 'M12 3v12m-5-4.5 5 5 5-5M4 17v4h16v-4';
export const PICTURE = 'M3 4h18v16H3zm0 13 5-6 5 5 3-3 5 5M16 8v.1';
export const PODIUM = 'M9 20V6h6v14M9 11H3v9h18v-6h-6';
export const EYE = 'M2 12q10-14 20 0-10 14-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0';
export const BACKWARD = 'm15 5-7 7 7 7';
export const FORWARD = 'm9 5 7 7-7 7';
export const SMALL_GRID =
  'M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2m3.3 0v16m5.4-16v16M4 9.3h16M4 14.7h16';
