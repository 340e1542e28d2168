import { translated } from '../language.ts';

export const course = {};

export const courseWords = translated('course', course);
