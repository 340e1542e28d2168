import { plural } from '../language.ts';

export const points = (count: number): string => plural(count, { one: '# point', other: '# points' });

export const shifts = (count: number): string => plural(count, { one: '# décalage', other: '# décalages' });
