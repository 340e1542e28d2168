import { isDay } from '../daily/calendar.ts';
import { hasFirstMove, startSitting } from '../daily/sitting.ts';
import type { AnyPlay, Day, Result, Slot, Summary } from '../games/types.ts';
import { hasSaved, putAside, storageTrouble, transact } from './database.ts';
import { putFirstResult } from './results.ts';

export interface Save<Play = AnyPlay> {
  readonly version: 1;
  /** Rises with every write; 0 before the first. */
  readonly revision: number;
  /** The local day on which the sitting with the first move began. Until that move it counts for nothing. */
  readonly begun: Day;
  readonly hints: number;
  /** The positions that those hints were for, so that asking again is not counted again. */
  readonly hinted?: readonly string[] | undefined;
  readonly play: Play;
  /** When it was last stored, for listing the latest first. */
  readonly touched?: number;
  /** Present once the game is over. */
  readonly summary?: Summary | undefined;
}

export type SaveChange<Play> = Partial<Pick<Save<Play>, 'play' | 'hints' | 'hinted'>>;

export type WriteOutcome = 'saved' | 'stale' | 'unsaved';

export interface OpenSave<Play> {
  readonly slot: Slot;
  readonly current: Save<Play>;
  /** The day that the game is begun on, or would be by a move now. A screen that reads it follows it. */
  readonly begun: Day;
  /** Rises whenever `current` is replaced by what storage holds, which voids the writes that were waiting. */
  readonly catchUps: number;
  /**
   * Moves `current` on at once, and stores it. Give `summary` with the play that ends the game. `stale` means
   * that another tab got there first, and `current` is now that tab's; `unsaved`, that storage failed.
   */
  write(change: SaveChange<Play>, summary?: Summary): Promise<WriteOutcome>;
  /** Catches up with other tabs, and answers whether `current` changed. Stores anything still unsaved. */
  refresh(): Promise<boolean>;
  /** Moves a record that the game cannot replay out of the way, and starts afresh. */
  setAside(): Promise<void>;
}

export const saveKey = ({ game, id, practice }: Slot): string =>
  `${practice ? 'practice' : 'daily'}/${game}/${id}`;

/** Games that storage does not hold yet, by key. They outlive their screens, and go into backups. */
export const unsavedGames = new Map<string, OpenSave<AnyPlay>>();

export function isSave(record: unknown): record is Save {
  const save = record as Partial<Save> | null | undefined;
  return (
    save?.version === 1 &&
    Number.isInteger(save.revision) &&
    Number.isInteger(save.hints) &&
    isDay(String(save.begun)) &&
    Array.isArray(save.play?.moves)
  );
}

export const isUnfinished = (save: Save): boolean => !save.summary && save.play.moves.length > 0;

export function resultOf(slot: Slot, { summary, begun, hints, play }: Save): Result | undefined {
  if (!summary || slot.practice) return undefined;
  return { ...summary, version: 1, day: slot.id, begun, hints, moves: play.moves };
}

export const unsavedResults = (): Result[] =>
  [...unsavedGames.values()].flatMap(({ slot, current }) => resultOf(slot, current) ?? []);

/** Stores a save, and keeps the list of unfinished games in step with it. */
export function putSave(store: IDBObjectStore, slot: Slot, save: Save): void {
  const key = saveKey(slot);
  const touched = Date.now();
  store.put({ ...save, touched }, key);
  if (isUnfinished(save)) store.put({ slot, touched }, `unfinished/${key}`);
  else store.delete(`unfinished/${key}`);
}

export async function openSave<Play extends AnyPlay>(slot: Slot, fresh: Play): Promise<OpenSave<Play>> {
  const key = saveKey(slot);
  const sitting = startSitting();
  const blank: Save<Play> = { version: 1, revision: 0, begun: sitting.day.peek(), hints: 0, play: fresh };
  let current = blank;
  /** What storage held when this tab last looked. */
  let known = blank;
  let catchUps = 0;
  /** The revision that the game could not replay, until it has been set aside. */
  let unreplayableRevision: number | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<Answer>(step: () => Promise<Answer>) {
    const answer = queue.then(step);
    queue = answer;
    return answer;
  }

  /** Stores `mine` if it is news, or else answers what another tab has stored. */
  async function exchange(store: IDBObjectStore, stored: unknown, mine: Save<Play>) {
    if (isSave(stored) && stored.revision !== unreplayableRevision) {
      if (stored.revision !== known.revision) return stored as Save<Play>;
    } else if (stored !== undefined) {
      putAside(store, key, stored);
      store.delete(`unfinished/${key}`);
    }
    if (mine === known) return undefined;
    putSave(store, slot, mine);
    const result = resultOf(slot, mine);
    if (result) await putFirstResult(store, result);
    return undefined;
  }

  async function synchronise(): Promise<WriteOutcome> {
    const mine = current;
    try {
      const theirs = await transact('readwrite', (store, stored) => exchange(store, stored, mine), key);
      if (theirs && unsavedGames.has(key)) {
        // The player has seen these moves made, so they cannot just be refused.
        const { carriedOn, continues, giveWay } = await import('./clash.ts');
        if (!theirs.summary && continues(slot, mine.play, theirs.play)) {
          known = theirs;
          current = carriedOn(theirs, current);
          return synchronise();
        }
        await giveWay(slot, key, mine, theirs);
      }
      if (mine !== known) hasSaved.value = true;
      known = theirs ?? mine;
      unreplayableRevision = undefined;
      unsavedGames.delete(key);
      storageTrouble.value = unsavedGames.size > 0;
      if (!theirs) return 'saved';
      current = theirs;
      catchUps++;
      return 'stale';
    } catch {
      if (current !== known) unsavedGames.set(key, save);
      storageTrouble.value = true;
      return 'unsaved';
    }
  }

  const save: OpenSave<Play> = {
    slot,
    get current() {
      return current;
    },
    get begun() {
      const sittingDay = sitting.day.value;
      return hasFirstMove(current.play) ? current.begun : sittingDay;
    },
    get catchUps() {
      return catchUps;
    },
    write(change, summary) {
      sitting.attend();
      const catchUpsAtWrite = catchUps;
      current = {
        ...current,
        ...change,
        revision: current.revision + 1,
        begun: save.begun,
        // Only practice can come back from the end, by undoing or starting again.
        summary: summary ?? (slot.practice && change.play ? undefined : current.summary),
      };
      return inTurn(async () => (catchUpsAtWrite === catchUps ? synchronise() : 'stale'));
    },
    async refresh() {
      sitting.attend();
      return (await inTurn(synchronise)) === 'stale';
    },
    async setAside() {
      unreplayableRevision = known.revision;
      known = blank;
      current = blank;
      await inTurn(synchronise);
    },
  };

  const opened = (unsavedGames.get(key) as OpenSave<Play> | undefined) ?? save;
  await opened.refresh();
  return opened;
}
