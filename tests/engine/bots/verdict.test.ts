import { describe, expect, test } from 'vitest';
import { BOTS } from '../../../src/engine/bots/decide.ts';
import { botsInSeat } from '../../../src/engine/bots/play-out.ts';
import { slipsIn } from '../../../src/engine/bots/review.ts';
import { accuracyOf, verdictOn } from '../../../src/engine/bots/verdict.ts';
import { weighMoves } from '../../../src/engine/bots/weigh.ts';
import { startDeal } from '../../../src/engine/table/deal.ts';
import { endOf } from '../../../src/engine/table/finished.ts';
import { LEVELS } from '../../../src/engine/table/notation.ts';
import type { Rules } from '../../../src/engine/table/types.ts';
import { seatView } from '../../../src/engine/table/view.ts';
import { dealFor } from '../table/support.ts';
import { PLAYERS, playDaily } from './daily-players.ts';

const dealsOf = (id: string, rules: Rules, player: keyof typeof PLAYERS) =>
  playDaily(id, rules, PLAYERS[player]).deals;

/** The first player wins it in two turns. */
const QUICK_DAY = '2026-01-12';

/** Under Club rules, the coach drops this hand unplayed. */
const BAD_HAND_DAY = '2026-01-05';

test.each([
  [[0, 0, 0], 100],
  [[0, 2], 80],
  [[1, 1, 1, 1, 1, 1], 80],
  [[4], 50],
  [[0, 72], 10],
])('losses of %j are %i%% accurate', (losses, accuracy) => expect(accuracyOf(losses)).toBe(accuracy));

test('the coach’s own play earns the crown from cards that lose', () => {
  const deals = dealsOf(BAD_HAND_DAY, 'club', 'expert, never dropping');
  expect(endOf(deals[0]!).result?.winner).toBe(1);
  expect(verdictOn(deals, 0)).toMatchObject({ accuracy: 100, medal: 'crown', forfeit: null, worst: null });
});

// Stored and shared medals were worked out so. A change here needs a new ACCURACY_VERSION.
test.each([
  ['2026-01-03', 'classic', 'medium', 77, 'bronze'],
  ['2026-01-06', 'classic', 'medium', 88, 'silver'],
  ['2026-01-05', 'club', 'easy', 84, 'silver'],
] as const)('%s under %s rules as %s has accuracy %i and %s', (id, rules, player, accuracy, medal) => {
  expect(verdictOn(dealsOf(id, rules, player), 0)).toMatchObject({ accuracy, medal });
});

describe('no cheap medal', () => {
  test('for a drop at once, even the coach’s own', () => {
    const deals = dealsOf(BAD_HAND_DAY, 'club', 'drops at once');
    expect(BOTS.expert.draw(seatView(startDeal(deals[0]!.dealt)))).toBe('drop');
    expect(verdictOn(deals, 0)).toMatchObject({ accuracy: 100, medal: null, forfeit: 'drop' });
  });

  test('for a drop after one good turn', () => {
    const verdict = verdictOn(dealsOf(QUICK_DAY, 'classic', 'drops after one expert turn'), 0);
    expect(verdict).toMatchObject({ medal: null, forfeit: 'drop', worst: { played: { kind: 'drop' } } });
  });

  test('for a hand that can be declared on its first turn', () => {
    const deals = dealsOf('2026-04-04', 'classic', 'expert');
    expect(deals[0]!.moves).toHaveLength(2);
    expect(verdictOn(deals, 0)).toMatchObject({ accuracy: 100, medal: null, forfeit: 'one-turn' });
  });

  test('for declaring at once, even if a valid declaration follows', () => {
    const deals = dealsOf(QUICK_DAY, 'classic', 'declares at once');
    expect(endOf(deals[0]!).result).toMatchObject({ ending: 'declared', winner: 0 });
    const verdict = verdictOn(deals, 0)!;
    expect(verdict).toMatchObject({ medal: null, forfeit: 'invalid', worst: { frame: 2 } });
    expect(verdict.worst?.lost).toBeLessThanOrEqual(80);
  });
});

test('the worst slip is the costliest move, and the replay pins it', () => {
  const deals = dealsOf('2026-01-03', 'classic', 'medium');
  const { frame, lost, better } = verdictOn(deals, 0)!.worst!;
  expect(lost).toBe(Math.max(...weighMoves(deals[0]!, [0]).map((move) => move.lost)));
  expect(slipsIn(deals[0]!, [0])).toContainEqual(expect.objectContaining({ frame, lost, better }));
});

test('a verdict does not depend on cards that the player never saw', () => {
  const [deal] = dealsOf('2026-01-03', 'classic', 'medium');
  const drawn = deal!.moves.filter((move) => move === 'c').length;
  const { closed } = deal!.dealt;
  const dealt = { ...deal!.dealt, closed: [...closed.slice(0, drawn), ...closed.slice(drawn).reverse()] };
  expect(dealt.closed).not.toEqual(closed);
  expect(verdictOn([{ ...deal!, dealt }], 0)).toEqual(verdictOn([deal!], 0));
});

test('deals that are judged together pool their moves, and the slip names its own', () => {
  const [perfect] = dealsOf(QUICK_DAY, 'classic', 'expert');
  const [flawed] = dealsOf('2026-01-03', 'classic', 'medium');
  const together = verdictOn([perfect!, flawed!], 0)!;
  expect(together.accuracy).toBeGreaterThan(77);
  expect(together.accuracy).toBeLessThan(100);
  expect(together.worst?.deal).toBe(1);
});

test('a seat whose turn never came has no verdict', () => {
  expect(verdictOn(dealsOf(QUICK_DAY, 'classic', 'drops at once'), 1)).toBeNull();
});

describe('the bots in a seat', () => {
  test('score what they would in the daily deal', () => {
    const played = LEVELS.map((level) => dealsOf('2026-01-03', 'classic', level)[0]!);
    const scores = played.map((deal) => endOf(deal).result!.scores[0]!);
    expect(new Set(scores.map(({ points }) => points)).size).toBeGreaterThan(1);
    expect(botsInSeat(played[0]!.dealt, 0, [null, 'medium'])).toMatchObject(scores);
  });

  test('meet the table’s own bots, and medium for the other people', () => {
    const { dealt } = dealFor('stand-in', 'classic', 3);
    const amongPeople = botsInSeat(dealt, 2, [null, null, null]);
    expect(botsInSeat(dealt, 2, ['medium', 'medium', null])).toEqual(amongPeople);
    expect(botsInSeat(dealt, 2, ['easy', 'easy', null])).not.toEqual(amongPeople);
  });
});
