import type { OwnSender } from '../../games/league/records.ts';
import { nicknameChanges, readOwnSender } from '../../store/league/sender.ts';
import { useLoaded } from '../kit/loading/use-loaded.ts';

/** How the player's links are signed, once storage has said. */
export const useOwnSender = (): OwnSender | undefined => useLoaded(readOwnSender, [nicknameChanges.value]);
