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

/** With `from`, it takes up that deal after those moves. Without, it has a fresh shuffle. */
export type NewMatch = Setup & { readonly from?: Pick<TablePlay, 'dealt' | 'moves' | 'groups'> };

/** Saves a practice match under a fresh id, and answers its route. */
async function saveMatch(match: NewMatch): Promise<string> {
  const { rules, format, seats, from } = match;
  const slot = { game: 'table', id: freshPracticeId(), practice: true } as const;
  const options = { ...(allowsRejoining(match) && { rejoining: true }), ...from };
  const play = { ...freshTablePlay(slot.id), rules, format, seats, players: seats.length, ...options };
  await (await openSave(slot, play)).write({ play });
  return routeOf(slot);
}

/**
 * For one screen, which starts one match however often its button is pressed before it goes. The match takes the
 * place of this page, unless Back should lead here.
 */
export function createMatchStarter({ replace } = { replace: true }): (match: NewMatch) => Promise<void> {
  let starting: Promise<void> | undefined;
  return (match) => {
    starting ??= saveMatch(match).then((route) => go(route, { replace }));
    return starting;
  };
}
