import type { Verb } from './verb.ts';

/** Far above the longest real request, a whole table match. */
const LONGEST_LINE = 1_000_000;

/** Answers each line as it arrives, and resolves to the exit status: 1 if any line was bad. */
export async function converse(
  verb: Verb,
  lines: AsyncIterable<string> | Iterable<string>,
  write: (line: string) => void,
): Promise<number> {
  let status = 0;
  for await (const line of lines) {
    // Trimming also drops a byte-order mark.
    const request = line.trim();
    if (request === '') continue;
    try {
      write(JSON.stringify(verb.answer(parseRequest(request))));
    } catch (error) {
      status = 1;
      write(JSON.stringify({ error: (error as Error).message }));
    }
  }
  return status;
}

function parseRequest(line: string): unknown {
  if (line.length > LONGEST_LINE) throw new Error(`a line holds at most ${LONGEST_LINE} characters`);
  const request: unknown = JSON.parse(line);
  if (typeof request !== 'object' || request === null || Array.isArray(request)) {
    throw new Error('a request must be a JSON object');
  }
  return request;
}
