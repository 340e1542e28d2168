import { plural } from '../language.ts';

export const points = (count: number): string => plural(count, { one: '# punto', other: '# puntos' });

export const shifts = (count: number): string =>
  plural(count, { one: '# movimiento', other: '# movimientos' });
