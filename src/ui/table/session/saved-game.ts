import { freshTablePlay, type TablePlay } from '../../../games/table-play.ts';
import { repairTablePlay } from '../../../games/table-schema.ts';
import { tableSummary } from '../../../games/table-summary.ts';
import type { Slot } from '../../../games/types.ts';
import { type OpenSave, openSave } from '../../../store/saves.ts';
import { isEngineError } from '../../../worker/client.ts';
import { type Host, type MatchSession, startSession } from './session.ts';
import { createNarrator } from './speech.ts';

export interface SavedGame {
  readonly save: OpenSave<TablePlay>;
  readonly game: MatchSession;
}

/** The match kept in a slot, ready to play. A record that does not replay is set aside, and dealt afresh. */
export async function openGame(slot: Slot): Promise<SavedGame> {
  const save = await openSave(slot, freshTablePlay(slot.id));
  const host: Host = {
    play: () => repairTablePlay(save.current.play),
    async keep(play, view) {
      const summary = view.phase === 'match-over' ? tableSummary(view) : undefined;
      return (await save.write({ play }, summary)) !== 'stale';
    },
    tell: createNarrator(),
  };
  const game = await startSession(host).catch(async (error: unknown) => {
    if (!isEngineError(error)) throw error;
    await save.setAside();
    return startSession(host);
  });
  return { save, game };
}
