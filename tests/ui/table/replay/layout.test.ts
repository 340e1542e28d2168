import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ASPECT } from '../../../../src/ui/table/felt/geometry.ts';
import { fanGroups, layOutReplay } from '../../../../src/ui/table/replay/layout.ts';

const ROUNDING = 1e-6;

const anyFelt = fc.tuple(fc.integer({ min: 300, max: 1000 }), fc.integer({ min: 200, max: 900 }));
const anyGroups = fc.constantFrom([13], [14], [3, 3, 3, 4], [3, 3, 3, 4, 1], [3, 10], [13, 1]);

test('on any felt, each hand has a line of its own and shows the index of every card', () => {
  fc.assert(
    fc.property(anyFelt, fc.integer({ min: 2, max: 6 }), anyGroups, ([width, offered], hands, sizes) => {
      const { rows, closed, cut, open, labelHeight, height } = layOutReplay(width, offered, hands);
      const lines = rows.map(({ cards }) => cards).toSpliced(-1, 0, closed);
      const bottoms = lines.map((line) => line.y + line.height + labelHeight);
      const nextTops = [...lines.slice(1).map(({ y }) => y), height];
      expect(bottoms.filter((bottom, line) => bottom > nextTops[line]! + ROUNDING)).toEqual([]);

      const cards = fanGroups(sizes, rows[0]!.cards, labelHeight).flatMap((group) => group.cards);
      const offFelt = [...cards, cut, open].filter((box) => box.x < 0 || box.x + box.width > width);
      expect(offFelt).toEqual([]);
      const showing = cards.slice(1).map(({ x }, place) => (x - cards[place]!.x) / cards[0]!.width);
      expect(Math.min(...showing)).toBeGreaterThan(0.4 - ROUNDING);
    }),
  );
});

test('six hands fit a small phone either way up, and a shorter felt scrolls rather than shrink them', () => {
  expect(layOutReplay(348, 370, 6).height).toBe(370);
  expect(layOutReplay(370, 350, 6).height).toBe(350);
  const squeezed = layOutReplay(348, 230, 6);
  expect(squeezed.height).toBeGreaterThan(230);
  expect(squeezed.rows[0]!.cards.height / ASPECT).toBeCloseTo(26);
});
