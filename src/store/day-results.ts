import { type Day, GAME_NAMES, type Result } from '../games/types.ts';
import { isResultAt } from './result-index.ts';
import { readResult, resultKey } from './results.ts';
import { unsavedResults } from './saves.ts';

/** In the order of the games, with any that storage does not hold yet. */
export async function readDayResults(day: Day): Promise<Result[]> {
  const unsaved = unsavedResults().filter((result) => result.day === day);
  const results = await Promise.all(
    GAME_NAMES.map(async (game) => {
      const stored = await readResult(game, day);
      return isResultAt(resultKey(game, day), stored) ? stored : unsaved.find((each) => each.game === game);
    }),
  );
  return results.filter((result) => result !== undefined);
}
