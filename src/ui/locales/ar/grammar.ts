import { plural } from '../language.ts';

/** Keeps a formula, a date or a square's name reading from left to right inside an Arabic sentence. */
export const leftToRight = (text: string): string => `\u2066${text}\u2069`;

/** A noun's forms after one, two, 3–10, 11–99 and every other number. */
const counted =
  (one: string, two: string, few: string, many: string, other = many) =>
  (count: number): string =>
    plural(count, { zero: `# ${other}`, one, two, few: `# ${few}`, many: `# ${many}`, other: `# ${other}` });

// The dual changes with case. The oblique is for a preposition's or a verb's object.
export const points = counted('نقطة واحدة', 'نقطتان', 'نقاط', 'نقطة');
export const pointsOblique = counted('نقطة واحدة', 'نقطتين', 'نقاط', 'نقطة');
export const shifts = counted('إزاحة واحدة', 'إزاحتان', 'إزاحات', 'إزاحة');
export const shiftsOblique = counted('إزاحة واحدة', 'إزاحتين', 'إزاحات', 'إزاحة');
export const cards = counted('ورقة واحدة', 'ورقتان', 'أوراق', 'ورقة');
export const days = counted('يوم واحد', 'يومان', 'أيام', 'يومًا', 'يوم');
export const deals = counted('جولة', 'جولتان', 'جولات', 'جولة');
export const games = counted('لعبة واحدة', 'لعبتان', 'ألعاب', 'لعبة');

export const times = (factor: number): string => leftToRight(`×${factor}`);
