import { read, transact } from './database.ts';

/**
 * Remembers what is slow to work out, such as a deal's targets. The name must say everything that the answer
 * depends on, the version of the search included. Broken storage only costs the time of working it out again.
 */
export async function cached<Answer>(name: string, workOut: () => Promise<Answer>): Promise<Answer> {
  const key = `cache/${name}`;
  const known = await read(key).catch(() => undefined);
  if (known !== undefined) return known as Answer;
  const answer = await workOut();
  await transact('readwrite', (store) => store.put(answer, key)).catch(() => undefined);
  return answer;
}
