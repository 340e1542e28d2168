import * as v from 'valibot';
import { isDay } from '../../../daily/calendar.ts';
import { LEVELS } from '../../../engine/table/notation.ts';
import { LONGEST_NAME, type TablePlay } from './play.ts';

const SeatsSchema = v.array(
  v.object({ name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)), level: v.nullable(v.picklist(LEVELS)) }),
);
const HeldSchema = v.pipe(v.string(), v.regex(/^..[01]$/));
const GroupsSchema = v.array(v.array(v.array(HeldSchema)));

/**
 * A save may have come from a backup. The worker vouches for its moves; whatever else is amiss takes its
 * default, so that the match is not lost. A day's deal is always against the medium bot.
 */
export function mended(play: TablePlay): TablePlay {
  const { id, players, seats, groups, aside } = play;
  const isSeated = !isDay(id) && v.is(SeatsSchema, seats) && seats.length === players;
  return {
    ...play,
    seats: isSeated
      ? seats
      : Array.from({ length: players }, (_, seat) => ({ name: '', level: seat ? 'medium' : null })),
    groups: v.is(GroupsSchema, groups) ? groups : [],
    aside: v.is(HeldSchema, aside) ? aside : null,
  };
}
