import { chanceFrom } from '../cards/chance.ts';
import { idKind } from '../cards/notation.ts';
import { weekdayOf } from '../cards/weekday.ts';
import type { TwistName } from './types.ts';

// Apart from the board's notation, so that a page loads this only when it shows a twist.

/** From Monday to Sunday. Ids pick from this order, so it can never change. */
export const TWISTS: readonly TwistName[] = ['six', 'sets', 'rocks', 'three', 'rows', 'flush', 'thrift'];

/** A date plays its weekday's twist. A practice id plays the one that it starts with, or else one by its seed. */
export function twistOf(id: string): TwistName {
  if (idKind(id) === 'daily') return TWISTS[weekdayOf(id)]!;
  const named = TWISTS.find((twist) => twist === id.split('-')[0]);
  return named ?? TWISTS[chanceFrom(`twist:${id}`)(TWISTS.length)]!;
}
