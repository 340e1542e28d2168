import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { AnyPlay, Slot } from '../../games/types.ts';
import { onStorageBack } from '../../store/database.ts';
import { type OpenSave, openSave } from '../../store/saves.ts';
import { reportCrash } from '../kit/loading/crash.ts';
import { markScreenReady } from '../kit/page/first-screen.ts';
import { onReturn } from '../kit/page/on-return.ts';

interface GameInHand {
  refresh(): Promise<void>;
  /** Stops whatever it still has under way. */
  close(): void;
}

/** Opens a slot's game for as long as its screen is shown, and has it catch up when the player or storage is back. */
export function useSavedGame<Play extends AnyPlay, Game extends GameInHand>(
  slot: Slot,
  fresh: Play,
  start: (save: OpenSave<Play>) => Promise<Game>,
): Game | undefined {
  const [game, setGame] = useState<Game>();

  useLayoutEffect(() => {
    const opening = openSave(slot, fresh).then(start);
    opening.then(setGame, reportCrash);
    const stopListening = onStorageBack(() => opening.then((opened) => opened.refresh(), reportCrash));
    return () => {
      stopListening();
      void opening.then(
        (opened) => opened.close(),
        () => undefined,
      );
    };
  }, [slot]);

  useEffect(() => {
    if (!game) return undefined;
    markScreenReady();
    return onReturn(game.refresh);
  }, [game]);

  return game;
}
