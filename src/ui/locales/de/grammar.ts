import { plural } from '../language.ts';

export const points = (count: number): string => plural(count, { one: '# Punkt', other: '# Punkte' });

export const shifts = (count: number): string => plural(count, { one: '# Schub', other: '# Schübe' });

export const withShifts = (count: number): string =>
  plural(count, { one: 'mit # Schub', other: 'mit # Schüben' });
