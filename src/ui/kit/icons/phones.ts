export const TWO_PHONES = 'M3 3h8v14H3zm10 4h8v14h-8zM7 14v.1M17 18v.1';
export const SMILE = 'M12 3a9 9 0 1 0 .01 0M9 9.5v1m6-1v1M8 14.5q4 4 8 0';
export const PEOPLE =
  'M9 5a3.5 3.5 0 1 0 .01 0M2 20c1-7 13-7 14 0M16 5.3a3.5 3.5 0 0 1 0 6.4m2.5 3.8q3 1.3 3.5 4.5';
export const DOOR = 'M6 21V3h12v18M3 21h18M14.5 12v.1';
export const COPY = 'M9 9h11v12H9zM5 15H4V3h11v2';
