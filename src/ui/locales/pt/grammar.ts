import { plural } from '../language.ts';

export const points = (count: number): string => plural(count, { one: '# ponto', other: '# pontos' });

export const shifts = (count: number): string => plural(count, { one: '# movimento', other: '# movimentos' });
