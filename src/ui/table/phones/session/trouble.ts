import { HOST_SEAT } from '../../../../net/seating.ts';
import type { Guest, Host, Invitation, SeatedTable } from '../../../../net/types.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { locale } from '../../../locales/language.ts';
import { seatName } from '../../session/names.ts';
import type { OpenTable } from './open-table.ts';
import { awaySeats, playersAt } from './seats.ts';

/** Something that keeps people from playing, and what this player can do about it. */
export interface Trouble {
  readonly text: string;
  readonly remedy?: 'update' | 'players' | 'relay' | undefined;
}

/** For someone who has no seat yet. */
export const callerName = (name: string): string => seatName([{ name, level: null }], 0);

const relayHostOf = ({ relay }: Invitation): string => new URL(relay ?? location.href).host;

function hostTrouble({ mismatches }: Host): Trouble | null {
  const words = phonesWords.value;
  const [mismatch] = mismatches.value;
  if (!mismatch) return null;
  const name = callerName(mismatch.name);
  return mismatch.mustUpdate === 'host'
    ? { text: words.hostMustUpdate(name), remedy: 'update' }
    : { text: words.guestMustUpdate(name) };
}

function guestTrouble(guest: Guest, isHostLongAway: boolean): Trouble | null {
  const words = phonesWords.value;
  const status = guest.status.value;
  const table = guest.table.value;
  if (status === 'seated') return null;
  if (isHostLongAway) return { text: words.hostLongAway, remedy: 'players' };
  if (status === 'host-away' && table) {
    const host = seatName(table.seats, HOST_SEAT);
    return { text: table.view?.phase === 'match-over' ? words.away(host) : words.hostAway(host) };
  }
  return { text: words.door[status], remedy: status === 'guest-must-update' ? 'update' : undefined };
}

/** Whatever is amiss between this device and the others: the relay, the host, or a version. */
export function lineTrouble(open: OpenTable): Trouble | null {
  const words = phonesWords.value;
  const connection = open.client.connection.value;
  // A guest that is sent away hangs up, so its connection says nothing.
  const isSentAway = open.role === 'guest' && ['ended', 'shut-out'].includes(open.client.status.value);
  if (connection === 'connected' || isSentAway) {
    return open.role === 'host'
      ? hostTrouble(open.client)
      : guestTrouble(open.client, open.isHostLongAway.value);
  }
  if (connection === 'connecting') return { text: words.door.calling };
  return { text: words.unreachable(relayHostOf(open.invitation)), remedy: 'relay' };
}

/** Whether the match goes on without this seat, so that nobody will wait for it. */
function isOutOfMatch({ view, undecided }: SeatedTable, seat: number): boolean {
  return view?.phase !== 'match-over' && view?.seats[seat]?.status === 'out' && !undecided.includes(seat);
}

function absenceTrouble(table: SeatedTable): Trouble | null {
  const words = phonesWords.value;
  const isHost = table.seat === HOST_SEAT;
  const players = playersAt(table);
  const awaited = awaySeats(players).filter((seat) => !isOutOfMatch(table, seat));
  if (awaited.length === 0) {
    return isOutOfMatch(table, table.seat) ? { text: isHost ? words.keepOpen : words.mayWatch } : null;
  }
  const names = new Intl.ListFormat(locale.value).format(awaited.map((seat) => seatName(players, seat)));
  return { text: words.away(names), remedy: isHost ? 'players' : undefined };
}

/** In a match, where the list of players is out of sight: also who is knocking, and who is away. */
export function matchTrouble(open: OpenTable): Trouble | null {
  const words = phonesWords.value;
  const line = lineTrouble(open);
  const table = open.client.table.value;
  if (line || !table) return line;
  const [knock] = open.role === 'host' ? open.client.knocks.value : [];
  if (knock) return { text: words.knocks(callerName(knock.name)), remedy: 'players' };
  return absenceTrouble(table);
}
