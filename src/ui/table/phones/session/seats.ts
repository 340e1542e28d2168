import type { SeatedPlayer } from '../../../../games/table-play.ts';
import { HOST_SEAT } from '../../../../net/seating.ts';
import type { SeatedTable } from '../../../../net/types.ts';

/**
 * The seats as the table's screens know them: every person but the viewer is on another device. The host says who is
 * there, so a guest has to judge the host's own presence.
 */
export function playersAt(table: SeatedTable, isHostThere = true): SeatedPlayer[] {
  return table.seats.map(({ name, level, isPresent }, seat) => {
    if (level || seat === table.seat) return { name, level };
    const isThere = seat === HOST_SEAT ? isHostThere : isPresent;
    return { name, level, presence: isThere ? 'present' : 'away' };
  });
}

export const awaySeats = (players: readonly SeatedPlayer[]): number[] =>
  players.flatMap(({ presence }, seat) => (presence === 'away' ? seat : []));

/**
 * The seats that the host may give to someone who knocks. A namesake is most likely the same person in another
 * browser, so that seat is offered alone. Failing that, a table with no room offers those that no person is playing.
 */
export function seatsToOffer(players: readonly SeatedPlayer[], name: string, hasRoom: boolean): number[] {
  const seatsWhere = (test: (player: SeatedPlayer) => boolean): number[] =>
    players.flatMap((player, seat) => (seat !== HOST_SEAT && test(player) ? seat : []));
  const namesakes = seatsWhere((player) => player.name.toLowerCase() === name.toLowerCase());
  if (namesakes.length > 0 || hasRoom) return namesakes;
  return seatsWhere(({ presence }) => presence !== 'present');
}
