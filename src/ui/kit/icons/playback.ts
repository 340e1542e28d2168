export const CHART = 'M4 4v16h16M8 15l3.5-4.5 3 2.5L20 6';
export const WATCH = 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M10 8.5v7l6-3.5z';
export const PAUSE = 'M8 5v14m8-14v14';
export const PREVIOUS = 'M6 5v14M18 6l-8 6 8 6z';
export const NEXT = 'M18 5v14M6 6l8 6-8 6z';
export const BRANCH = 'M6 21V3m0 14c0-6 4-8 13-8m-3.5-3.5L19 9l-3.5 3.5';
export const SKIP = 'M5 5v14l10-7zm14 0v14';
