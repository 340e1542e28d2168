import type { GameName } from '../../games/types.ts';
import { FANNED_CARDS, LABYRINTH, SLIDING_CARD } from '../kit/icons/pages.ts';

export const GAME_ICONS: Readonly<Record<GameName, string>> = {
  rummy: SLIDING_CARD,
  maze: LABYRINTH,
  table: FANNED_CARDS,
};
