import type { GameRecord, Slot } from '../games/types.ts';
import { read, transact } from './database.ts';

/** A friend's game from a link, with the score that the engine worked out for it. */
export interface Challenge extends GameRecord {
  readonly score: number;
  /** What the friend was called when the link was opened. */
  readonly friend?: string | undefined;
}

type Deal = Pick<Slot, 'game' | 'id'>;

export const challengeKey = ({ game, id }: Deal): string => `challenge/${game}/${id}`;

/** A deal has one challenge, the latest. If storage fails the game is played without it. */
export const keepChallenge = (challenge: Challenge): Promise<unknown> =>
  transact('readwrite', (store) => store.put(challenge, challengeKey(challenge))).catch(() => undefined);

export async function readChallenge(deal: Deal): Promise<Challenge | undefined> {
  const record = (await read(challengeKey(deal)).catch(() => undefined)) as Challenge | undefined;
  return typeof record?.score === 'number' ? record : undefined;
}
