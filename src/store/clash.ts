import { signal } from '@preact/signals';
import { isDay } from '../daily/calendar.ts';
import { hasFirstMove } from '../daily/sitting.ts';
import { canonical } from '../games/canonical.ts';
import { checksum } from '../games/checksum.ts';
import { GAMES } from '../games/registry.ts';
import type { AnyPlay, Slot } from '../games/types.ts';
import { transact } from './database.ts';
import type { Save } from './saves.ts';

// Two games can lay claim to one key. One stands, and the other is set aside unless the first holds all of it.

/**
 * Why a game that is whole was set aside: an import `replaced` it, it was `imported` beside a game that stood, it
 * was played `unsaved` while storage held another, or it was `swapped` for one that the player restored.
 */
export const CLASHES = ['replaced', 'imported', 'unsaved', 'swapped'] as const;
export type Clash = (typeof CLASHES)[number];

/** What follows `aside/` in the key of such a game. The checksum keeps two games of one deal apart. */
export const clashKey = (why: Clash, key: string, record: unknown): string =>
  `${why}-${checksum(canonical(record))}/${key}`;

/** Every key under `aside/` ends with the key that its record had before. */
export const formerKey = (asideKey: string): string => asideKey.split('/').slice(-3).join('/');

export function keepBeside(store: IDBObjectStore, why: Clash, key: string, record: unknown): void {
  store.put(record, `aside/${clashKey(why, key, record)}`);
}

/** A game with a set-up of the player's own, which is worth keeping before its first move and after its last. */
export const isMatch = ({ game, id }: Slot): boolean => GAMES[game].hasMatches && !isDay(id);

export const isUntouched = (slot: Slot, play: AnyPlay): boolean => play.moves.length === 0 && !isMatch(slot);

/** Whether `longer` is the same game as `shorter`, as far on or further. */
export function continues(slot: Slot, longer: AnyPlay, shorter: AnyPlay): boolean {
  if (isUntouched(slot, shorter)) return true;
  const { setupOf } = GAMES[slot.game];
  const isSameSetup = canonical(setupOf(longer)) === canonical(setupOf(shorter));
  return isSameSetup && shorter.moves.every((move, index) => move === longer.moves[index]);
}

/** The save to store over `stored` for `ahead`, which continues it. No hint that either took is forgotten. */
export function carriedOn<Play extends AnyPlay>(stored: Save, ahead: Save<Play>): Save<Play> {
  const hinted = [...new Set([...(stored.hinted ?? []), ...(ahead.hinted ?? [])])];
  const wasBegunEarlier = hasFirstMove(stored.play) && stored.begun < ahead.begun;
  return {
    ...ahead,
    // A tab that has this game open must find its next write stale.
    revision: stored.revision + 1,
    begun: wasBegunEarlier ? stored.begun : ahead.begun,
    hints: Math.max(stored.hints, ahead.hints, hinted.length),
    hinted,
  };
}

/** How many games played in this tab's memory have had to give way to a stored one. */
export const gaveWayCount = signal(0);

/** Sets aside a game that was played in memory, unless the stored game that stands holds all of it. */
export async function giveWay(slot: Slot, key: string, played: Save, stored: Save): Promise<void> {
  if (continues(slot, stored.play, played.play)) return;
  await transact('readwrite', (store) => keepBeside(store, 'unsaved', key, played));
  gaveWayCount.value++;
}
