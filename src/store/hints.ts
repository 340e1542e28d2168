import { checksum } from '../games/checksum.ts';
import type { Save, SaveChange } from './saves.ts';

/**
 * The change that counts a hint, or a piece of advice, for the saved position. It is `null` if that position has
 * been counted before, since the player is told nothing new. `rules` names whatever else the hint depends on.
 */
export function countHint<Play extends Save['play']>(save: Save<Play>, rules = ''): SaveChange<Play> | null {
  const { hints, hinted = [], play } = save;
  const position = checksum([rules, ...play.moves].join(' '));
  return hinted.includes(position) ? null : { hints: hints + 1, hinted: [...hinted, position] };
}
