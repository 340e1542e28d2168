import { signal } from '@preact/signals';
import type { Award, Day, GameName, Result, SummaryOf } from '../games/types.ts';
import { get, putAside, read, transact } from './database.ts';

export const resultKey = (game: GameName, day: Day): string => `result/${game}/${day}`;

/** A light check, for the game screens. The index checks every field before it counts a result. */
function isResult(record: unknown): record is Result {
  const result = record as Partial<Result> | null | undefined;
  return result?.version === 1 && typeof result.score === 'number' && Array.isArray(result.moves);
}

/**
 * Stores a result, with a note that the index has yet to take it in. The first release's notes are elsewhere: a tab
 * that still runs it would follow this one, and set aside a result of any game that it does not know.
 */
export function putResult(store: IDBObjectStore, result: Result): void {
  const key = resultKey(result.game, result.day);
  store.put(result, key);
  store.put(key, `unindexed/${key}`);
}

/** Stores a result unless its day already has one. */
export async function putFirstResult(store: IDBObjectStore, result: Result): Promise<void> {
  const key = resultKey(result.game, result.day);
  const earlier = await get(store, key);
  if (isResult(earlier)) return;
  if (earlier !== undefined) putAside(store, key, earlier);
  putResult(store, result);
}

/** Answers `undefined` when the day has no result, or storage cannot say. */
export async function readResult<Which extends GameName>(
  game: Which,
  day: Day,
): Promise<Result<SummaryOf<Which>> | undefined> {
  const record = await read(resultKey(game, day)).catch(() => undefined);
  return isResult(record) ? (record as Result<SummaryOf<Which>>) : undefined;
}

/** Rises with every award, so that a screen can read its result again. */
export const awardCount = signal(0);

/** Adds to a stored result. A failure loses nothing, since the award is worked out again on the next look. */
export async function awardMedal(game: GameName, day: Day, award: Award): Promise<void> {
  await transact('readwrite', async (store) => {
    const result = await get(store, resultKey(game, day));
    if (isResult(result)) putResult(store, { ...result, ...award });
  }).catch(() => undefined);
  awardCount.value++;
}
