import { describe, expect, test } from 'vitest';
import { isJoker, wildFor } from '../../../src/engine/table/cards.ts';
import { type Deal, dropScore, openCard } from '../../../src/engine/table/deal.ts';
import { leastPoints } from '../../../src/engine/table/points.ts';
import type { Rules } from '../../../src/engine/table/types.ts';
import { cards, dealFor, holdsEveryCardOnce, play } from './support.ts';

const WINNING = '2H 3H 4H 5S 6S 7S 9S 9H 9D KS KH KD KC';
const DECLARATION = '2H3H4H-5S6S7S-9S9H9D-KSKHKDKC';
const MISGROUPED = '2H3H4H5S-6S7S-9S9H9D-KSKHKDKC';
const LOSING = '2S 3S 4S TH TD TC 3D 4D 5D AC QD JK 7C';

/** Seat 0 could declare, every other seat has 27 points, 8s are wild, and the deck is all queens of clubs. */
function staged(rules: Rules = 'classic', players = 2, pile = '6D'): Deal {
  const deal = dealFor('staged', rules, players);
  const hands = deal.players.map((player, seat) => ({
    ...player,
    hand: cards(seat === 0 ? WINNING : LOSING),
  }));
  return { ...deal, wild: '8', players: hands, pile: cards(pile), closed: Array(20).fill('QC') };
}

const pointsOf = (deal: Deal) => deal.result?.scores.map((score) => score?.points);

/** Draws closed cards and throws them straight back until the deal is over. */
function stall(deal: Deal, watch?: (deal: Deal) => void) {
  while (!deal.result) {
    deal = play(deal, `c ${deal.closed[0]}`);
    watch?.(deal);
  }
  return deal;
}

describe('the deal', () => {
  test.each([
    ['classic', 2, 54],
    ['classic', 3, 106],
    ['classic', 6, 106],
    ['club', 2, 106],
  ] as const)('%s for %i uses %i cards, two of them printed jokers', (rules, players, size) => {
    const { closed, pile, cut, starter, wild, players: seats } = dealFor('any', rules, players);
    const all = [cut, ...pile, ...closed, ...seats.flatMap(({ hand }) => hand)];
    expect([all.length, all.filter((card) => card === 'JK').length]).toEqual([size, 2]);
    expect(seats.map(({ hand }) => hand.length)).toEqual(Array(players).fill(13));
    expect([pile, wild]).toEqual([[starter], wildFor(cut)]);
  });

  test('the cut card makes its rank wild, and a printed joker makes aces wild', () => {
    expect(cards('8S TD JK').map(wildFor)).toEqual(['8', 'T', 'A']);
    expect(cards('JK JS 8D').map((card) => isJoker(card, '8'))).toEqual([true, false, true]);
  });
});

describe('a turn', () => {
  test('is a draw and a discard, and then the next seat plays', () => {
    const deal = play(staged(), 'o KS c 7C');
    expect(deal.turns).toEqual([
      { seat: 0, took: '6D', threw: 'KS' },
      { seat: 1, took: 'closed', threw: '7C' },
    ]);
    expect(deal).toMatchObject({ turn: 0, took: null, pile: ['KS', '7C'] });
  });

  test.each([
    ['KS', 'draw-first'],
    [`KS-${DECLARATION}`, 'draw-first'],
    ['c c', 'already-drawn'],
    ['c o', 'already-drawn'],
    ['o x', 'already-drawn'],
    ['c 5D', 'not-in-hand'],
    ['o 6D', 'just-taken'],
    [`o 6D-${DECLARATION}`, 'just-taken'],
    ['c QC-2H3H4H', 'not-the-hand'],
    [`c KC-${DECLARATION}`, 'not-the-hand'],
    ['c QC-2H3H4H-2H3H4H-9S9H9D-KSKHKDKC', 'not-the-hand'],
    ['x c', 'deal-over'],
  ])('"%s" is refused as %s', (moves, refusal) => expect(() => play(staged(), moves)).toThrow(refusal));

  test('the twin of a card just taken cannot be given up either', () => {
    expect(() => play(staged('classic', 3, 'KS'), 'o KS')).toThrow('just-taken');
    expect(() => play(staged('classic', 2, 'JK'), 'o KS o 7C c JK o JK')).toThrow('just-taken');
  });

  test('under Club rules a joker can be taken only before the first discard', () => {
    expect(openCard(staged('club', 3, 'JK'))).toBe('JK');
    expect(openCard(play(staged('club', 3, '8D'), 'x'))).toBe('8D');
    expect(() => play(staged('club'), 'c QC c JK o')).toThrow('joker-stays');
    expect(() => play(staged('club', 2, '8D'), 'o KS c QC c 8D o')).toThrow('joker-stays');
    expect(openCard(play(staged(), 'c QC c JK'))).toBe('JK');
  });
});

describe('a long deal', () => {
  test('reshuffles the pile less its top card twice, and ends the third time', () => {
    const reshuffles: Deal[] = [];
    const end = stall(dealFor('long'), (deal) => 'reshuffled' in deal.turns.at(-1)! && reshuffles.push(deal));
    expect(reshuffles.map(({ closed, pile }) => [closed.length, pile.length])).toEqual([
      [26, 1],
      [26, 1],
    ]);
    for (const deal of reshuffles) expect(deal.turns.at(-2)).toMatchObject({ threw: deal.pile[0] });
    expect([...reshuffles, end].every(holdsEveryCardOnce)).toBe(true);
    expect(end.result).toMatchObject({ ending: 'deck-spent', winner: null });
    expect(pointsOf(end)).toEqual(end.players.map(({ hand }) => leastPoints(hand, end)));
  });

  test('ends after 300 turns', () => {
    let deal = dealFor('long');
    while (!deal.result) {
      const card = deal.players[deal.turn]!.hand.find((each) => each !== deal.pile.at(-1));
      deal = play(deal, `o ${card}`);
    }
    expect([deal.turns.length, deal.result.ending, deal.result.winner]).toEqual([300, 'turn-limit', null]);
  });
});

describe('declaring', () => {
  test('a valid declaration ends the deal, and the others count their cheapest arrangement', () => {
    expect(play(staged(), `c QC-${DECLARATION}`).result).toEqual({
      ending: 'declared',
      winner: 0,
      scores: [
        { points: 0, reason: 'declared' },
        { points: 27, reason: 'counted' },
      ],
    });
  });

  test('a winning hand wrongly grouped is invalid: its card is the discard, and play goes on', () => {
    const deal = play(staged(), `c QC-${MISGROUPED}`);
    expect(deal).toMatchObject({ result: null, turn: 1, pile: ['6D', 'QC'], declared: null });
    expect(deal.turns).toEqual([{ seat: 0, took: 'closed', threw: 'QC', invalid: true }]);
  });

  test.each([
    ['declaring first', `c QC c QC-${DECLARATION}`, 0, [80, 27]],
    ['dropping', 'c QC x', 1, [80, 0]],
    ['being left alone', 'x', 0, [80, 20]],
  ])('after an invalid one the score stays 80 on %s', (_, moves, winner, points) => {
    const deal = play(staged(), `c QC-${MISGROUPED} ${moves}`);
    expect([deal.result?.winner, pointsOf(deal)]).toEqual([winner, points]);
  });

  test('under Club rules an invalid one puts its player out of the deal', () => {
    expect(pointsOf(play(staged('club'), `c QC-${MISGROUPED}`))).toEqual([80, 0]);
    expect(play(staged('club', 3), `c QC-${MISGROUPED} c QC c QC`).turn).toBe(1);
  });
});

describe('dropping', () => {
  test('costs 20 before a seat has ever drawn and 40 after, and the last one in wins', () => {
    expect(play(staged('classic', 3), 'c QC x c QC x').result).toEqual({
      ending: 'last-in',
      winner: 2,
      scores: [
        { points: 40, reason: 'middle-drop' },
        { points: 20, reason: 'first-drop' },
        { points: 0, reason: 'last-in' },
      ],
    });
  });

  test('has no price after the draw', () => expect(dropScore(play(staged(), 'c'))).toBeNull());
});
