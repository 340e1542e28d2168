import { basename, dirname } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { suggestionsOf } from '../../../../src/ui/board/review/suggestions.ts';
import { language } from '../../../../src/ui/locales/language.ts';

const files = import.meta.glob<object>('../../../../src/ui/locales/*/review.ts', { eager: true });
const languages = Object.entries(files).map(([path, sections]) => ({
  code: basename(dirname(path)),
  sections,
}));

afterEach(() => {
  language.value = { code: 'en' };
});

test.each(languages)(
  'in $code, a way out that needs no shift is not one of 0 shifts',
  ({ code, sections }) => {
    language.value = { code, sections: { ...sections } };
    const moments = [null, 7].map(
      (instead) => ({ mode: 'maze', at: 0, line: [], shifts: 0, instead }) as const,
    );
    const [missed, shorter] = suggestionsOf(moments);
    expect(missed!.text.match(/\d+/g)).toBeNull();
    expect(shorter!.text.match(/\d+/g)).toEqual(['7']);
  },
);
