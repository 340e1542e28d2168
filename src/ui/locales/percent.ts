import { locale } from './language.ts';

/** A whole percentage, such as 88, as the language writes it. */
export const percent = (value: number): string =>
  new Intl.NumberFormat(locale.value, { style: 'percent', numberingSystem: 'latn' }).format(value / 100);
