import { computed, type ReadonlySignal, signal } from '@preact/signals';

/** Messages by the name of their section. */
export type Sections = Readonly<Record<string, object>>;

/** The language on screen. English needs no `sections`: they load with the screens that import them. */
export const language = signal<{ readonly code: string; readonly sections?: Sections }>({ code: 'en' });

/** The sections that the code loaded so far can show. */
export const sectionsInUse = signal<readonly string[]>([]);

// On Linux a browser may report a POSIX locale such as `C`, which makes `Intl` throw.
export const browserTags = navigator.languages.filter((tag) => /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag));

export const languageOf = (tag: string): string => tag.replace(/-.*/, '');

/** The language on screen, as a tag for `Intl`. It keeps the browser's region, for dates and numbers. */
export const locale = computed(
  () => browserTags.find((tag) => languageOf(tag) === language.value.code) ?? language.value.code,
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

/** A section's messages in the player's language. `section` is the name that every language exports it by. */
export function translated<Messages extends object>(
  section: string,
  english: Messages,
): ReadonlySignal<Messages> {
  sectionsInUse.value = [...sectionsInUse.peek(), section];
  return computed(() => (language.value.sections?.[section] as Messages | undefined) ?? english);
}
