import { basename } from 'node:path';
import type { ReadonlySignal } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { settings } from '../../../src/store/settings.ts';

const root = { lang: '', dir: '' };
vi.stubGlobal('navigator', { languages: ['C', 'en-GB'] });
vi.stubGlobal('document', { documentElement: root });

const { followLanguage, LANGUAGES } = await import('../../../src/ui/locales/loading/follow-language.ts');
const { sectionsInUse } = await import('../../../src/ui/locales/language.ts');
const files = import.meta.glob<Record<string, ReadonlySignal<object>>>('../../../src/ui/locales/*/*.ts');

/** A language's files, each with the names that it exports. */
async function filesOf(language: string) {
  const paths = Object.keys(files).filter((path) => path.includes(`/locales/${language}/`));
  return Promise.all(paths.map(async (path) => ({ name: basename(path), exports: await files[path]!() })));
}

// English alone exports each section a second time, as the signal that screens read.
const isSignal = (name: string) => name.endsWith('Words');
const englishFiles = await filesOf('en');
const sections = Object.fromEntries(
  englishFiles.flatMap(({ exports }) => Object.entries(exports).filter(([name]) => isSignal(name))),
);

type Message = string | ((...values: number[]) => string);

const flatten = (path: string, branch: object | Message): [string, Message][] =>
  typeof branch === 'object'
    ? Object.entries(branch).flatMap(([name, twig]) => flatten(`${path}.${name}`, twig))
    : [[path, branch]];

/** Every message as the app would say it now, by its path. */
const messagesNow = () =>
  new Map(Object.keys(sections).flatMap((name) => flatten(name, sections[name]!.value)));

async function messagesIn(language: string) {
  settings.value = { ...settings.value, language };
  await vi.waitFor(() => expect(root.lang).toBe(language), { timeout: 30_000 });
  return messagesNow();
}

await followLanguage(false);
const english = messagesNow();
const VALUES = [37, 48, 59, 61];
const say = (message: Message, values = VALUES) =>
  typeof message === 'string' ? message : message(...values);

test('there are eight languages', () => {
  expect(LANGUAGES.toSorted()).toEqual(['ar', 'de', 'en', 'es', 'fr', 'hi', 'pt', 'zh']);
});

test('every English section is in the index, under the name that its screens ask for', () => {
  const index = englishFiles.find(({ name }) => name === 'index.ts')!.exports;
  expect(Object.keys(index).sort()).toEqual(sectionsInUse.value.toSorted());
});

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  test('has the files that English has, with the same sections in each', async () => {
    const outline = (ofLanguage: typeof englishFiles) =>
      ofLanguage.map(({ name, exports }) => ({
        name,
        // Each language has the helpers that its own grammar needs.
        sections: name === 'grammar.ts' ? [] : Object.keys(exports).filter((each) => !isSignal(each)),
      }));
    expect(outline(await filesOf(language))).toEqual(outline(englishFiles));
  });

  test('says every value that the English says', async () => {
    const messages = await messagesIn(language);
    const dropped = [...english].filter(([path, message]) =>
      VALUES.some(
        (value) => say(message).includes(`${value}`) && !say(messages.get(path)!).includes(`${value}`),
      ),
    );
    expect(dropped.map(([path]) => path)).toEqual([]);
  });

  test('has a whole sentence for every count', async () => {
    for (const [path, message] of await messagesIn(language)) {
      for (const count of [0, 1, 2, 3, 11, 100, 1_000_000]) {
        const text = say(message, [count, count, count, count]);
        expect(text, `${path} of ${count}`).not.toMatch(/^$|#(?!\/)|undefined|NaN/);
      }
    }
  });

  test('leaves no sentence in English', async () => {
    const untranslated = [...(await messagesIn(language))].filter(
      ([path, message]) => say(message).length > 24 && say(message) === say(english.get(path)!),
    );
    expect(untranslated.map(([path]) => path)).toEqual([]);
    expect(root.dir).toBe(language === 'ar' ? 'rtl' : 'ltr');
  });
});
