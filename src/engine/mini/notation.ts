import { chanceFrom } from '../cards/chance.ts';
import { idKind } from '../cards/notation.ts';
import { weekdayOf } from '../cards/weekday.ts';
import type { Chapter, ChapterName, MiniKind } from './types.ts';

/** From Monday to Sunday. */
export const MINI_KINDS: readonly MiniKind[] = [
  { day: 'mon', columns: 3, rows: 3, par: 1, earlyBank: 'not-needed' },
  { day: 'tue', columns: 4, rows: 3, par: 2, earlyBank: 'not-needed' },
  { day: 'wed', columns: 4, rows: 4, par: 2, earlyBank: 'not-needed' },
  { day: 'thu', columns: 4, rows: 4, par: 2, earlyBank: 'needed' },
  { day: 'fri', columns: 4, rows: 4, par: 3, earlyBank: 'either' },
  { day: 'sat', columns: 4, rows: 5, par: 3, earlyBank: 'either' },
  { day: 'sun', columns: 5, rows: 5, par: 3, earlyBank: 'needed' },
];

const CHAPTER_NAMES: readonly ChapterName[] = [
  'tracing',
  'one-shift',
  'wrapping',
  'star-and-ace',
  'hopping',
  'several-shifts',
];

const CHAPTER_LENGTH = 8;

export const CHAPTERS: readonly Chapter[] = /* @__PURE__ */ CHAPTER_NAMES.map((name, chapter) => ({
  name,
  ids: Array.from({ length: CHAPTER_LENGTH }, (_, place) => `course-${chapter * CHAPTER_LENGTH + place + 1}`),
}));

/** `course-1` to `course-48`. */
export const COURSE_IDS: readonly string[] = /* @__PURE__ */ CHAPTERS.flatMap(({ ids }) => ids);

/** The kind of puzzle that an id gives. `null` for a puzzle of the course, and for what is no id. */
export function miniKindOf(id: string): MiniKind | null {
  if (idKind(id) === 'daily') return MINI_KINDS[weekdayOf(id)]!;
  if (idKind(id) === null || COURSE_IDS.includes(id)) return null;
  const named = MINI_KINDS.find(({ day }) => day === id.split('-')[0]);
  return named ?? MINI_KINDS[chanceFrom(`mini-kind:${id}`)(MINI_KINDS.length)]!;
}
