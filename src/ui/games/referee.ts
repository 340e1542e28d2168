import { type Clearing, clearingRecord } from '../../games/course.ts';
import { GAMES } from '../../games/registry.ts';
import type { AnyPlay, GameName, GameRecord, Medal } from '../../games/types.ts';
import type { Replayed } from '../../store/backup/check.ts';
import { engine, isEngineError } from '../../worker/client.ts';
import { search } from '../../worker/search-client.ts';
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

/** Replays a clearing of the course from a backup, and works out its medal afresh. */
export async function judgeClearing(clearing: Clearing): Promise<Medal | null> {
  const summary = await judgeRecord(clearingRecord(clearing));
  if (typeof summary === 'string' || !('cleared' in summary) || !summary.cleared) return null;
  const targets = await search('solver', 'targets', [{ mode: 'mini', id: clearing.id, tight: false }]);
  return engine('solver').medalFor(targets, { ...summary, over: 'won' });
}
