import { number } from '../language.ts';

export const points = (count: number): string => `${number(count)} पॉइंट`;
