import { GAMES } from '../../games/registry.ts';
import type { GameRecord, Slot } from '../../games/types.ts';
import { isUnfinished, openSave } from '../../store/saves.ts';

export const practiceSlotOf = ({ game, id }: GameRecord): Slot => ({ game, id, practice: true });

/** An unfinished practice game, which a new one on its deal would erase. */
export interface GameInTheWay {
  readonly moveCount: number;
  /** Starts the new game after all. If this one has been played on meanwhile, it is in the way again. */
  replace(): Promise<GameInTheWay | null>;
}

/** Makes a position the practice game of its deal, unless an unfinished one is there, which it then answers. */
export async function startPractice(record: GameRecord): Promise<GameInTheWay | null> {
  const play = GAMES[record.game].playOf(record);
  if (!play) throw new Error(`The ${record.game} deal ${record.id} cannot be known from its id.`);
  const save = await openSave(practiceSlotOf(record), play);

  const replace = async (): Promise<GameInTheWay | null> => {
    const outcome = await save.write({ play, hints: 0, hinted: [] });
    return outcome === 'stale' ? startPractice(record) : null;
  };

  const { current } = save;
  const losesNothing = !isUnfinished(current) || JSON.stringify(current.play) === JSON.stringify(play);
  return losesNothing ? replace() : { moveCount: current.play.moves.length, replace };
}
