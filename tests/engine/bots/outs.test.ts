import { expect, test } from 'vitest';
import { outsByDiscard, outsOf } from '../../../src/engine/bots/outs.ts';
import { CARDS, isJoker, without } from '../../../src/engine/table/cards.ts';
import { distanceOf, nearestPlans } from '../../../src/engine/table/distance.ts';
import { holdingOf } from '../../../src/engine/table/holding.ts';
import { RULES } from '../../../src/engine/table/notation.ts';
import { randomHand } from '../table/support.ts';

test.each(RULES)('%s outs are just the cards that lower the distance', (rules) => {
  for (let index = 0; index < 150; index++) {
    const { hand, ...terms } = randomHand(`outs-${index}`, rules);
    const possible = CARDS.filter((card) => !without(hand, card).includes(card));
    const { distance, forAny, jokerHelps } = outsOf(holdingOf(hand, terms));
    const found = possible.filter((card) => {
      const code = CARDS.indexOf(card);
      return (jokerHelps && isJoker(card, terms.wild)) || (forAny[Math.floor(code / 13)]! >> (code % 13)) & 1;
    });
    expect(found).toEqual(possible.filter((card) => distanceOf([...hand, card], terms) < distance));
  }
});

test.each(RULES)('%s outs found for all discards at once are those of each hand of 13', (rules) => {
  for (let index = 0; index < 200; index++) {
    const { hand, ...terms } = randomHand(`outs-${index}`, rules, 14);
    const holding = holdingOf(hand, terms);
    for (const [card, outs] of outsByDiscard(holding, nearestPlans(holding))) {
      expect(outs).toEqual(outsOf(holdingOf(without(hand, card), terms)));
    }
  }
});
