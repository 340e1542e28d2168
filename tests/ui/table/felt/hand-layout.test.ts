import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Box, centreOf, geometryOf, OWNER_HEIGHTS } from '../../../../src/ui/table/felt/geometry.ts';
import { gapNear, layOutHand } from '../../../../src/ui/table/felt/hand-layout.ts';
import { moved } from '../../../../src/ui/table/session/hand.ts';
import { anyGroups } from '../hands.ts';

/** The felt on screens from 320×568 and 568×320 up, the first two also with a notice showing. */
const anyFelt = fc.constantFrom(
  [312, 394],
  [440, 262],
  [312, 440],
  [440, 308],
  [352, 512],
  [716, 378],
  [760, 900],
  [1272, 672],
);

const ROUNDING = 0.01;

const overlap = (one: Box, other: Box) =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > ROUNDING &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > ROUNDING;

test('however a hand is grouped, everything is on the felt, 24 px or more, and clear of the rest', () => {
  fc.assert(
    fc.property(
      anyGroups,
      anyFelt,
      fc.integer({ min: 1, max: 6 }),
      fc.constantFrom(...Object.values(OWNER_HEIGHTS)),
      (groups, [width, height], opponents, ownerHeight) => {
        const geometry = geometryOf(width, height, opponents, ownerHeight);
        const fans = layOutHand(groups, geometry);
        expect(fans.flatMap(({ fanned }) => fanned.map(({ held }) => held))).toEqual(groups.flat());

        const { seats, closed, open, aside, strip, newGroup, owner } = geometry;
        const hand = fans.flatMap(({ fanned, label }) => [label, ...fanned.map(({ showing }) => showing)]);
        const boxes = [
          ...seats.map(({ box }) => box),
          closed,
          open,
          aside,
          strip,
          newGroup,
          ...hand,
          ...(ownerHeight ? [owner] : []),
        ];
        const faulty = boxes.filter(
          (box) =>
            Math.min(box.width, box.height) < 24 - ROUNDING ||
            Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) < 0 ||
            boxes.some((other) => other !== box && overlap(box, other)),
        );
        expect(faulty).toEqual([]);
      },
    ),
    { numRuns: 400 },
  );
});

test('a card let go just inside its own left edge stays where it is', () => {
  fc.assert(
    fc.property(anyGroups, anyFelt, (groups, [width, height]) => {
      const fans = layOutHand(groups, geometryOf(width, height, 1));
      for (const { held, card } of fans.flatMap(({ fanned }) => fanned)) {
        const { place } = gapNear({ x: card.x + 2, y: centreOf(card).y }, fans, groups)!;
        expect(moved(groups, [held], place)).toEqual(groups);
      }
    }),
  );
});

test.each([
  [352, 90],
  [40, 200],
  [1, 1],
])('a felt squeezed to %i×%i still gives the cards a size', (width, height) => {
  const { closed, seats, cardWidth } = geometryOf(width, height, 1);
  expect(Math.min(cardWidth, closed.width, seats[0]!.fan.height)).toBeGreaterThan(0);
});
