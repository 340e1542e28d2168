import { buildIfStale } from './support/build.ts';

buildIfStale();
