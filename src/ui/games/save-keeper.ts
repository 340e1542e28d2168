import type { AnyPlay, Summary } from '../../games/types.ts';
import type { OpenSave, SaveChange } from '../../store/saves.ts';
import { isEngineError } from '../../worker/client.ts';
import { announce } from '../kit/feedback/announce.tsx';
import { createQueue } from '../kit/loading/queue.ts';
import { shellWords } from '../locales/en/shell.ts';

/** Keeps a game on screen in step with its save, on a board and at the table alike. */
export interface SaveKeeper<Play, Position> {
  /** Runs jobs one at a time. Whatever changes the game goes through here. */
  enqueue(job: () => Promise<unknown>): Promise<void>;
  /** The saved position. A save that does not replay is set aside, and the deal starts afresh. */
  read(): Promise<Position>;
  /**
   * For a job to store a change before it shows it, so that no reload loses what the player saw. Answers false
   * if another tab got there first, and that tab's game is then on show.
   */
  store(change: SaveChange<Play>, summary?: Summary): Promise<boolean>;
  /** Catches up with what another tab has played. */
  refresh(): Promise<void>;
}

export function createSaveKeeper<Play extends AnyPlay, Position>(
  save: OpenSave<Play>,
  replay: (play: Play) => Promise<Position>,
  showCaughtUp: (position: Position) => void,
): SaveKeeper<Play, Position> {
  const enqueue = createQueue();
  let catchUpsShown = 0;
  /** The save can also catch up between jobs, as when storage answers again after a stall. */
  const isBehind = (): boolean => save.catchUps !== catchUpsShown;

  async function read(): Promise<Position> {
    catchUpsShown = save.catchUps;
    try {
      return await replay(save.current.play);
    } catch (error) {
      if (!isEngineError(error)) throw error;
      await save.setAside();
      return replay(save.current.play);
    }
  }

  async function catchUp(): Promise<void> {
    showCaughtUp(await read());
    announce(shellWords.peek().caughtUp);
  }

  return {
    enqueue,
    read,
    async store(change, summary) {
      const isStale = isBehind() || (await save.write(change, summary)) === 'stale';
      if (isStale) await catchUp();
      return !isStale;
    },
    refresh: () =>
      enqueue(async () => {
        await save.refresh();
        if (isBehind()) await catchUp();
      }),
  };
}
