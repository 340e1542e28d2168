import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { settings } from '../../store/settings.ts';

/** Each English file adds its section to this, so that a translation that lacks a message does not compile. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Messages {}

const FIRST_SECTIONS = ['shell', 'cards', 'board'] as const;

/** All that is said before Rummy's first move: a translation's `first.ts`. Its `index.ts` holds every section. */
export type FirstMessages = Pick<Messages, keyof Messages & (typeof FIRST_SECTIONS)[number]>;

const translations = import.meta.glob<Partial<Messages>>('./*/{first,index}.ts', { import: 'default' });

const neededFile = signal<'first' | 'index'>('first');

export const LANGUAGES: readonly string[] = [
  'en',
  ...new Set(Object.keys(translations).map((file) => file.split('/')[1] ?? '')),
];

// On Linux a browser may report a POSIX locale such as `C`, which makes `Intl` throw.
const browserTags = navigator.languages.filter((tag) => /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag));

const languageOf = (tag: string): string => tag.replace(/-.*/, '');

const spoken = signal<{ readonly code: string; readonly messages?: Partial<Messages> }>({ code: 'en' });

/** The language on screen, as a tag for `Intl`. It keeps the browser's region, for dates and numbers. */
export const locale = computed(
  () => browserTags.find((tag) => languageOf(tag) === spoken.value.code) ?? spoken.value.code,
);

// Cards carry Western digits in every language, so scores do too.
const numberFormat = computed(() => new Intl.NumberFormat(locale.value, { numberingSystem: 'latn' }));
const pluralRules = computed(() => new Intl.PluralRules(locale.value));

export const number = (value: number): string => numberFormat.value.format(value);

/** Picks the form for the count, and puts the count in place of `#`. */
export function plural(
  count: number,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string },
): string {
  return (forms[pluralRules.value.select(count)] ?? forms.other).replace('#', number(count));
}

/** A section's messages in the player's language. The English ones load with the screen that imports them. */
export function translated<Section extends keyof Messages>(
  section: Section,
  english: Messages[Section],
): ReadonlySignal<Messages[Section]> {
  if (!FIRST_SECTIONS.some((first) => first === section)) neededFile.value = 'index';
  return computed(() => spoken.value.messages?.[section] ?? english);
}

const wanted = computed(
  () =>
    [settings.value.language ?? '', ...browserTags.map(languageOf)].find((code) =>
      LANGUAGES.includes(code),
    ) ?? 'en',
);

/**
 * Keeps the page in the wanted language, and resolves when the first one is in. With `isFrugal`, the sections
 * that Rummy's first move does not need wait until a screen that has them is loaded.
 */
export function followLanguage(isFrugal: boolean): Promise<void> {
  if (!isFrugal) neededFile.value = 'index';
  return new Promise((resolve) => {
    effect(() => {
      // A translation that fails to load leaves the language as it was.
      speak(wanted.value, neededFile.value).catch(console.error).then(resolve, resolve);
    });
  });
}

async function speak(code: string, file: string): Promise<void> {
  const messages = await translations[`./${code}/${file}.ts`]?.();
  if (code !== wanted.peek() || file !== neededFile.peek()) return;
  spoken.value = { code, messages };
  // A first formatter is slow to make. Made now, it overlaps the worker's start and not the board's first frame.
  numberFormat.peek();
  document.documentElement.lang = code;
  document.documentElement.dir = code === 'ar' ? 'rtl' : 'ltr';
}
