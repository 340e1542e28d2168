export const SHARE = 'M12 15V3M8 6.5l4-4 4 4M8 10H5v11h14V10h-3';
export const TARGET = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 5a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0 4v.1';
