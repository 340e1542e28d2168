import type { Replay, ReplayFrame } from '../../../engine/table/types.ts';
import { peopleHere, type SeatedPlayer } from '../../../games/table-play.ts';
import { named } from '../session/hand.ts';
import type { NewMatch } from '../session/start.ts';

const SUBSTITUTE: SeatedPlayer = { name: '', level: 'medium' };

/**
 * A practice deal with the same cards, grouped as they lay at a position of the replay. If nobody at this device has a move
 * left there, it starts from their last one; if they never had one, there is no such deal. A bot takes the place of
 * anyone who played on another device.
 */
export function practiceFrom(
  replay: Replay,
  position: number,
  seats: readonly SeatedPlayer[],
): NewMatch | null {
  const { rules, dealt, moves, frames } = replay;
  const people = peopleHere(seats);
  const isAnyoneIn = ({ statuses }: ReplayFrame): boolean =>
    people.some((seat) => statuses[seat] === 'playing');
  const live = frames.slice(0, -1);
  const frame = live[position];
  const start =
    frame && isAnyoneIn(frame) ? position : live.findLastIndex(({ turn }) => people.includes(turn));
  const hands = live[start]?.hands;
  if (!hands) return null;
  const groups = hands.map((hand) => named(hand?.groups.map(({ cards }) => cards) ?? [], []));
  return {
    rules,
    format: 'deals-1',
    seats: seats.map((player) => (player.presence ? SUBSTITUTE : player)),
    from: { dealt, moves: moves.slice(0, start), groups },
  };
}
