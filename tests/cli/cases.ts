import { readFileSync } from 'node:fs';

/** Questions and right answers from an independent referee. Only the fields in `answer` must match. */
export function casesFor(verb: string) {
  return readFileSync(new URL(`cases/${verb}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
