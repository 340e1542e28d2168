import { chanceFrom, shuffled } from '../../../src/engine/cards/chance.ts';
import { packFor, wildFor } from '../../../src/engine/table/cards.ts';
import { type Deal, startDeal } from '../../../src/engine/table/deal.ts';
import { DROP_COSTS, shuffleAndDeal } from '../../../src/engine/table/dealt.ts';
import { isDealMove, readTableMove } from '../../../src/engine/table/notation.ts';
import { playInDeal } from '../../../src/engine/table/turn.ts';
import type { Rules, TableCard, TableMove } from '../../../src/engine/table/types.ts';

export const cards = (text: string) => (text.match(/\S+/g) ?? []) as TableCard[];

/** Groups are parted by `|`. */
export const groups = (text: string) => text.split('|').map(cards);

export function dealFor(seed: string, rules: Rules = 'classic', players = 2) {
  const seated = Array(players).fill(true);
  return startDeal(shuffleAndDeal({ seed, rules, seated, first: 0, dropCosts: DROP_COSTS.usual }));
}

export function randomHand(seed: string, rules: Rules, size = 13) {
  const [cut, ...rest] = shuffled(packFor(rules, 2), chanceFrom(seed));
  return { hand: rest.slice(0, size), rules, wild: wildFor(cut!) };
}

function made(deal: Deal, move: TableMove) {
  if (!isDealMove(move)) throw new Error(`${move.kind} is a move between deals`);
  const outcome = playInDeal(deal, move);
  if (!outcome.ok) throw new Error(outcome.refusal);
  return outcome.state;
}

/** Plays moves in the notation, and throws the name of any refusal. */
export const play = (deal: Deal, moves: string) => cards(moves).map(readTableMove).reduce(made, deal);

export function holdsEveryCardOnce({ rules, players, cut, closed, pile }: Deal) {
  const everywhere = [cut, ...closed, ...pile, ...players.flatMap(({ hand }) => hand)];
  return everywhere.sort().join() === packFor(rules, players.length).toSorted().join();
}
