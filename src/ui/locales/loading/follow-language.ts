import { computed, effect } from '@preact/signals';
import { loadPatiently } from '../../../pwa/connection.ts';
import { settings } from '../../../store/settings.ts';
import * as firstSections from '../en/first.ts';
import { browserTags, language, languageOf, number, type Sections, sectionsInUse } from '../language.ts';

/** A translation's `first.ts` holds what is said before Rummy's first move, and its `index.ts` every section. */
type TranslationFile = 'first' | 'index';

const translations = import.meta.glob<Sections>(['../*/{first,index}.ts', '!../en/*']);

export const LANGUAGES: readonly string[] = [
  'en',
  ...new Set(Object.keys(translations).map((file) => file.split('/')[1] ?? '')),
];

const RIGHT_TO_LEFT = ['ar'];

const wantedLanguage = computed(() => {
  const wishes = [settings.value.language ?? '', ...browserTags.map(languageOf)];
  return wishes.find((code) => LANGUAGES.includes(code)) ?? 'en';
});

/**
 * Keeps the page in the wanted language, and resolves when the first one is in. With `startsSmall`, the sections
 * that Rummy's first move does not need wait until a screen that has them is loaded.
 */
export function followLanguage(startsSmall: boolean): Promise<void> {
  const neededFile = computed((): TranslationFile => {
    const isFirstEnough = sectionsInUse.value.every((section) => section in firstSections);
    return startsSmall && isFirstEnough ? 'first' : 'index';
  });

  async function load(code: string, file: TranslationFile): Promise<void> {
    const sections = await translations[`../${code}/${file}.ts`]?.();
    if (code !== wantedLanguage.peek() || file !== neededFile.peek()) return;
    language.value = { code, sections };
    // A first formatter is slow to make. Made now, it overlaps the worker's start and not the board's first frame.
    number(0);
    document.documentElement.lang = code;
    document.documentElement.dir = RIGHT_TO_LEFT.includes(code) ? 'rtl' : 'ltr';
  }

  return new Promise((resolve) => {
    effect(() => {
      const code = wantedLanguage.value;
      const file = neededFile.value;
      // Until a translation has loaded, play goes on in the language as it was.
      loadPatiently(() => load(code, file).finally(resolve), { optional: true }).catch(console.error);
    });
  });
}
