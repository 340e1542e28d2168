// An icon is an outline on a 24-unit square. This file is part of the first load, so it holds only what Rummy's
// first move needs; the files beside it load with the screens that use them.
export const HOME = 'M3 11.5 12 4l9 7.5M5.5 10v10h5v-6h3v6h5V10';
export const CLOSE = 'M6 6l12 12M18 6 6 18';
export const CHECK = 'M4.5 12.5l5 5 10-11';
export const UNDO = 'M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10';
export const REDO = 'm15 4 5 5-5 5m5-5H9.5a5.5 5.5 0 0 0 0 11H14';
export const RESTART = 'M4 4v5h5M4.5 9A8.2 8.2 0 1 1 4 14';
export const FLAG = 'M6 21V4h13l-3 4.5 3 4.5H6';
export const HELP = 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 3M12 19v.1';
export const BULB = 'M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z';
export const CAP = 'm2 9 10-5 10 5-10 5zm4 2.5V17c3 3 9 3 12 0v-5.5M22 9v6';
export const SHIFTS = 'M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4';
export const TIGHT = 'M2 12h6M5 8.5 8.5 12 5 15.5M22 12h-6m3-3.5L15.5 12l3.5 3.5M12 5v14';
export const CARD = 'M7 2h10a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z';
