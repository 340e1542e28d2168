import { GAME_NAMES, type GameName } from '../games/types.ts';
import { type ResultIndex, resultOn } from './result-index.ts';

/** The first game without a result on that day, looking from `from` onward and then round from the start. */
export function nextGame(
  index: ResultIndex,
  day: number,
  from: GameName = GAME_NAMES[0],
): GameName | undefined {
  const place = GAME_NAMES.indexOf(from);
  const inTurn = [...GAME_NAMES.slice(place), ...GAME_NAMES.slice(0, place)];
  return inTurn.find((game) => !resultOn(index[game], day));
}
