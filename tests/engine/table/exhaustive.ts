// Plain searches that know only the meld rules. They share no idea with the fast code that they check.
import { DECK } from '../../../src/engine/cards/notation.ts';
import { isJoker, totalValue, without } from '../../../src/engine/table/cards.ts';
import { meldKind } from '../../../src/engine/table/meld.ts';
import type { Cards, TableCard, Terms } from '../../../src/engine/table/types.ts';

const chosen = (hand: Cards, bits: number) => hand.filter((_, index) => (bits >> index) & 1);

/** Tries every way of taking melds of any length out of the hand. */
export function exhaustiveScore(hand: Cards, terms: Terms) {
  const melds = Array.from({ length: 1 << hand.length }, (_, bits) => {
    const cards = chosen(hand, bits);
    return { bits, cards, kind: meldKind(cards, terms) };
  }).filter(({ kind }) => kind !== 'invalid');
  const total = totalValue(hand, terms.wild);
  const seen = new Set<string>();
  let points = Math.min(total, 80);
  let canDeclare = false;

  function search(used: number, pures: number, sequences: number, inPure: number, inAny: number) {
    const state = `${used} ${pures > 0} ${Math.min(sequences, 2)} ${inPure}`;
    if (seen.has(state)) return;
    seen.add(state);
    const isWhole = terms.rules === 'classic' || (pures > 0 && sequences > 1);
    points = Math.min(points, total - (isWhole ? inAny : inPure));
    canDeclare ||= used === (1 << hand.length) - 1 && pures > 0 && isWhole;
    for (const { bits, cards, kind } of melds) {
      if (bits & used) continue;
      const value = totalValue(cards, terms.wild);
      const pure = Number(kind === 'pure');
      search(
        used | bits,
        pures + pure,
        sequences + Number(kind !== 'set'),
        inPure + pure * value,
        inAny + value,
      );
    }
  }
  search(0, 0, 0, 0, 0);
  return { points, canDeclare };
}

const SUIT_RUNS = [0, 1, 2, 3].flatMap((suit) => {
  const line = [...DECK.slice(suit * 13, suit * 13 + 13), DECK[suit * 13]!];
  return line.flatMap((_, first) => line.map((_, last) => line.slice(first, last + 1)));
});

/**
 * Tries every pure sequence, with every choice of the hand's cards for it, beside every way of splitting any of
 * the other cards into groups that added jokers would make melds.
 */
export function exhaustiveDistance(hand: Cards, terms: Terms) {
  // By choice of cards, each meld that it makes with added jokers: its length, and 1 if it is a sequence.
  const meldsOf = Array.from({ length: 1 << hand.length }, (_, bits) => {
    const cards = chosen(hand, bits);
    const naturals = cards.filter((card) => !isJoker(card, terms.wild));
    if (![0, 1].some((part) => naturals.every((card) => card[part] === naturals[0]![part]))) return [];
    return [3, 4, 5, 6, 7, 8, 9, 10].flatMap((length) => {
      if (length < cards.length) return [];
      const kind = meldKind([...cards, ...Array<TableCard>(length - cards.length).fill('JK')], terms);
      return kind === 'invalid' ? [] : [{ bits, kept: cards.length, length, isSequence: kind !== 'set' }];
    });
  });
  const known = new Map<number, number>();

  function mostKept(left: number, places: number, needsSequence: boolean): number {
    if (places === 0) return needsSequence ? -Infinity : 0;
    if (left === 0) return places >= 3 ? 0 : -Infinity;
    const state = (left * 16 + places) * 2 + Number(needsSequence);
    if (known.has(state)) return known.get(state)!;
    const lowest = left & -left;
    let most = mostKept(left ^ lowest, places, needsSequence);
    for (let others = left ^ lowest; ; others = (others - 1) & (left ^ lowest)) {
      for (const { bits, kept, length, isSequence } of meldsOf[others | lowest]!) {
        if (length > places) break;
        most = Math.max(most, kept + mostKept(left ^ bits, places - length, needsSequence && !isSequence));
      }
      if (others === 0) break;
    }
    known.set(state, most);
    return most;
  }

  let most = 0;
  for (const run of SUIT_RUNS.filter((each) => meldKind(each, terms) === 'pure')) {
    const held = without(run, ...without(run, ...hand)).reduce(
      (bits, card) => bits | (1 << hand.indexOf(card)),
      0,
    );
    for (let bits = held; ; bits = (bits - 1) & held) {
      const rest = mostKept(((1 << hand.length) - 1) ^ bits, 13 - run.length, terms.rules === 'club');
      // A Club hand of one long pure sequence is found as two shorter ones.
      most = Math.max(most, chosen(hand, bits).length + rest);
      if (bits === 0) break;
    }
  }
  return 13 - most;
}
