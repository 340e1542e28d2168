import { freshPracticeId } from '../../../daily/calendar.ts';
import { readFormat } from '../../../engine/table/notation.ts';
import { freshTablePlay, type TablePlay } from '../../../games/table-play.ts';
import { openSave } from '../../../store/saves.ts';
import { routeOf } from '../../games/game-route.tsx';
import { go } from '../../kit/page/navigation.ts';

export type MatchRules = Pick<TablePlay, 'rules' | 'format' | 'rejoining'>;

export type Setup = MatchRules & Pick<TablePlay, 'seats'>;

/** A form keeps its switch's setting while another format is chosen, but only a pool can be rejoined. */
export const allowsRejoining = ({ format, rejoining }: MatchRules): boolean =>
  rejoining === true && readFormat(format).kind === 'pool';

/** Saves a practice match under a fresh id, and answers its route. */
export async function saveMatch(match: Setup & Partial<Pick<TablePlay, 'dealt' | 'moves'>>): Promise<string> {
  const slot = { game: 'table', id: freshPracticeId(), practice: true } as const;
  const play = { ...freshTablePlay(slot.id), ...match, players: match.seats.length };
  await (await openSave(slot, play)).write({ play });
  return routeOf(slot);
}

/** Opens a match with a fresh shuffle in place of this page, so that Back does not lead here. */
async function startMatch(setup: Setup): Promise<void> {
  const { rules, format, seats } = setup;
  const options = allowsRejoining(setup) && { rejoining: true };
  go(await saveMatch({ rules, format, seats, ...options }), { replace: true });
}

/** For one screen, which starts one match however often its button is pressed before it goes. */
export function createMatchStarter(): (setup: Setup) => Promise<void> {
  let starting: Promise<void> | undefined;
  return (setup) => {
    starting ??= startMatch(setup);
    return starting;
  };
}
