import { describe, expect, test } from 'vitest';
import { BOTS, decide } from '../../../src/engine/bots/decide.ts';
import { playWithBots } from '../../../src/engine/bots/play-out.ts';
import { chanceFrom, shuffled } from '../../../src/engine/cards/chance.ts';
import { cardValue, without } from '../../../src/engine/table/cards.ts';
import type { Deal } from '../../../src/engine/table/deal.ts';
import { distanceOf } from '../../../src/engine/table/distance.ts';
import { LEVELS, RULES } from '../../../src/engine/table/notation.ts';
import { seatView } from '../../../src/engine/table/view.ts';
import { cards, dealFor } from '../table/support.ts';
import { viewWith } from './support.ts';

/** Every live position of some deals among medium bots. */
function positions(count: number) {
  const seen: Deal[] = [];
  for (let index = 0; index < count; index++) {
    const deal = dealFor(`positions-${index}`, RULES[index % 2], 2 + (index % 3));
    playWithBots(deal, Array(4).fill(BOTS.medium), (each) => each.result || seen.push(each));
  }
  return seen;
}

/** Deals the closed deck and the other hands afresh, as if the shuffle had been another. */
function redealt(deal: Deal): Deal {
  const others = deal.players.flatMap(({ hand }, seat) => (seat === deal.turn ? [] : hand));
  const hidden = shuffled([...deal.closed, ...others], chanceFrom('redealt'));
  const players = deal.players.map((player, seat) =>
    seat === deal.turn ? player : { ...player, hand: hidden.splice(0, 13) },
  );
  return { ...deal, dealt: dealFor('another').dealt, players, closed: hidden };
}

describe.each(LEVELS)('%s', (level) => {
  const some = positions(4).filter((_, index) => index % 5 === 0);

  test('decides the same whatever the hidden cards, and whatever the order of its own', () => {
    expect(some.length).toBeGreaterThan(10);
    for (const deal of some) {
      const other = seatView(redealt(deal));
      const decision = decide(BOTS[level], seatView(deal));
      expect(decide(BOTS[level], { ...other, hand: other.hand.toReversed() })).toEqual(decision);
    }
  });

  test('takes an open joker, and keeps it', () => {
    const hand = '2H 3H 4H 5S 6S 9S 9H KS KH 2D 7D JC 4C';
    expect(decide(BOTS[level], viewWith(hand, { open: 'JK' }))).toEqual({ do: 'open' });
    expect(decide(BOTS[level], viewWith(`${hand} 8C`, { took: 'closed' }))).not.toMatchObject({ card: '8C' });
  });

  test('never gives up the card just taken, even if nothing else is spare', () => {
    const view = viewWith('2H 3H 4H 5S 6S 7S 9S 9H 9D KS KH KD KC JD', { took: 'JD' });
    expect(decide(BOTS[level], view)).toEqual({ do: 'discard', card: expect.not.stringContaining('JD') });
  });
});

test('medium takes the open card only when its distance falls, and sheds the dearest card that keeps it', () => {
  for (const view of positions(12).map((deal) => seatView(deal))) {
    const { hand, open, took, wild } = view;
    const decision = decide(BOTS.medium, view);
    if ('card' in decision) {
      const keeps = hand.filter(
        (card) => card !== took && distanceOf(without(hand, card), view) === distanceOf(hand, view),
      );
      expect(keeps).toContain(decision.card);
      expect(cardValue(decision.card, wild)).toBe(Math.max(...keeps.map((card) => cardValue(card, wild))));
    } else {
      const falls = open !== null && distanceOf([...hand, open], view) < distanceOf(hand, view);
      expect(decision.do).toBe(falls ? 'open' : 'closed');
    }
  }
});

test('easy takes the third card of a set, but overlooks the third of a sequence', () => {
  const hand = '2H 3H 4H 5S 6S 9S 9H KS KH 2D 7D JC 4C';
  const draws = cards('9D 7S').map((open) => decide(BOTS.easy, viewWith(hand, { open })).do);
  expect(draws).toEqual(['open', 'closed']);
});

describe('expert', () => {
  test('lets go of a pair whose third cards are gone', () => {
    const hand = '4H 5H 6H 5S 6S 7S TC JC QC KC 9H 9D 2D 2C';
    const thrownAfter = (first: string, second: string) => {
      const [mine, theirs] = cards(`${first} ${second}`);
      const turns = [
        { seat: 0, took: 'closed', threw: mine! },
        { seat: 1, took: 'closed', threw: theirs! },
      ] as const;
      return BOTS.expert.discard(viewWith(hand, { took: 'closed', turns }))[0];
    };
    expect([thrownAfter('2S', '2H'), thrownAfter('9S', '9C')]).toEqual(['2', '9']);
  });

  test('drops a hopeless hand at a full table, but not a good one, nor where it may not', () => {
    const table = { rules: 'club', players: 6, dropCost: 20 } as const;
    const hopeless = 'AS AS KH KH QD QD JC JC TS 9H 6D 7C 3S';
    expect(BOTS.expert.draw(viewWith(hopeless, table))).toBe('drop');
    expect(BOTS.expert.draw(viewWith(hopeless, { ...table, dropCost: null }))).not.toBe('drop');
    expect(BOTS.expert.draw(viewWith('2H 3H 4H 5S 6S JK 9S 9H 8C 2D 7D JC 4C', table))).not.toBe('drop');
  });
});
