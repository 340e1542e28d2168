import type { BoardRecord } from '../../../engine/board/types.ts';
import { boardEngine } from '../play/engine.ts';
import type { Timeline } from './playback.ts';

/** Replays a record through the rules, so that nothing is shown that could not be played. */
export async function loadTimeline(record: BoardRecord, from = 0): Promise<Timeline> {
  const outcome = await boardEngine.replay(record);
  if (!outcome.ok) throw new Error(`This game does not replay: ${outcome.refusal}.`);
  return { record, frames: outcome.state, from };
}
