import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAYER_COUNTS, RULES } from '../../../src/engine/table/notation.ts';
import { playInDeal } from '../../../src/engine/table/turn.ts';
import type { Cards, DealMove, TableCard } from '../../../src/engine/table/types.ts';
import { soak } from './soak.ts';
import { dealFor, holdsEveryCardOnce } from './support.ts';

function moveOf(kind: DealMove['kind'], card: TableCard, groups: Cards[]): DealMove {
  if (kind === 'declare') return { kind, card, groups };
  return kind === 'discard' ? { kind, card } : { kind };
}

test('bots finish their deals at every table, losing no card and never declaring wrongly', () => {
  expect(soak(60).filter(({ ending }) => ending === 'declared').length).toBeGreaterThan(50);
});

test('every card is in exactly one place after every move, legal or not, and no state is altered', () => {
  const kinds = fc.constantFrom(
    'closed',
    'closed',
    'open',
    'discard',
    'discard',
    'discard',
    'declare',
    'drop',
  );
  const tries = fc.array(fc.tuple(kinds, fc.nat(12)), { minLength: 60, maxLength: 120 });
  const property = fc.property(
    fc.constantFrom(...RULES),
    fc.constantFrom(...PLAYER_COUNTS),
    tries,
    (rules, players, moves) => {
      let deal = dealFor('any', rules, players);
      for (const [kind, index] of moves) {
        const { hand } = deal.players[deal.turn]!;
        const card = hand[index]!;
        const before = JSON.stringify(deal);
        const outcome = playInDeal(deal, moveOf(kind, card, [hand.toSpliced(index, 1)]));
        expect(JSON.stringify(deal)).toBe(before);
        if (outcome.ok) deal = outcome.state;
        expect(holdsEveryCardOnce(deal)).toBe(true);
      }
    },
  );
  fc.assert(property, { numRuns: 40 });
});
