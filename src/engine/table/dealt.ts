import * as v from 'valibot';
import { shuffled } from '../cards/chance.ts';
import { HAND_SIZE, packFor, without } from './cards.ts';
import { chanceFor } from './chance.ts';
import { isTableCard, RULES } from './notation.ts';
import type { Dealt, TableCard } from './types.ts';

const MOST_RESHUFFLES = 2;

export const DROP_COSTS = { usual: { first: 20, middle: 40 }, 'pool-201': { first: 25, middle: 50 } };

/** What a match tells each of its deals. */
export interface DealSetup extends Pick<Dealt, 'rules' | 'first' | 'dropCosts'> {
  /** The shuffle and every reshuffle follow from it, and from the secret if there is one. */
  readonly seed: string;
  readonly secret?: string | undefined;
  /** By seat, whether it is dealt in. */
  readonly seated: readonly boolean[];
}

export function shuffleAndDeal({ seed, secret, rules, seated, first, dropCosts }: DealSetup): Dealt {
  const pack = shuffled(packFor(rules, seated.length), chanceFor(seed, secret));
  const hands = seated.map((isIn) => pack.splice(0, isIn ? HAND_SIZE : 0));
  const [cut, starter, ...closed] = pack as [TableCard, TableCard, ...TableCard[]];
  const reshuffles = Array.from({ length: MOST_RESHUFFLES }, (_, count) =>
    shuffled([...closed.keys()], chanceFor(`${seed}:reshuffle-${count}`, secret)),
  );
  return { rules, hands, cut, starter, closed, reshuffles, first, dropCosts };
}

/** Whether some shuffle could have laid the cards out so. */
function isPossible({ rules, hands, cut, starter, closed, reshuffles, first, dropCosts }: Dealt): boolean {
  const pack = packFor(rules, hands.length);
  const cards = [...hands.flat(), cut, starter, ...closed];
  const dealtIn = hands.filter((hand) => hand.length > 0);
  const holdsEveryPlace = (order: readonly number[]) =>
    order.length === closed.length && closed.every((_, place) => order.includes(place));
  return (
    cards.length === pack.length &&
    without(pack, ...cards).length === 0 &&
    dealtIn.length >= 2 &&
    dealtIn.every((hand) => hand.length === HAND_SIZE) &&
    hands[first]?.length === HAND_SIZE &&
    reshuffles.length === MOST_RESHUFFLES &&
    reshuffles.every(holdsEveryPlace) &&
    Object.values(DROP_COSTS).some(
      (costs) => costs.first === dropCosts.first && costs.middle === dropCosts.middle,
    )
  );
}

const CardSchema = v.custom<TableCard>((card) => typeof card === 'string' && isTableCard(card));

export const DealtSchema = v.pipe(
  v.object({
    rules: v.picklist(RULES),
    hands: v.array(v.array(CardSchema)),
    cut: CardSchema,
    starter: CardSchema,
    closed: v.array(CardSchema),
    reshuffles: v.array(v.array(v.number())),
    first: v.number(),
    dropCosts: v.object({ first: v.number(), middle: v.number() }),
  }),
  v.check((dealt) => isPossible(dealt), 'no shuffle gives these cards'),
);
