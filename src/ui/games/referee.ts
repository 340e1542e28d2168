import { GAMES } from '../../games/registry.ts';
import type { AnyPlay, GameName, GameRecord } from '../../games/types.ts';
import type { Replayed } from '../../store/backup/check.ts';
import { isEngineError } from '../../worker/client.ts';
import { GAME_UI } from './registry.ts';

/** Replays a saved game from outside. A worker that fails says nothing about the game, so that is thrown. */
export async function judgePlay(game: GameName, play: AnyPlay): Promise<Replayed> {
  try {
    return await GAME_UI[game].summarise(play);
  } catch (error) {
    if (isEngineError(error)) return 'illegal';
    throw error;
  }
}

/** Replays a record from a link or a backup. */
export async function judgeRecord(record: GameRecord): Promise<Replayed> {
  const play = GAMES[record.game].playOf(record);
  return play ? judgePlay(record.game, play) : 'illegal';
}
