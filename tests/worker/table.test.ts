import { describe, expect, test } from 'vitest';
import { dailyRecord } from '../../src/engine/table/notation.ts';
import { playRecord } from '../../src/engine/table/record.ts';
import type { TableRecord } from '../../src/engine/table/types.ts';
import * as table from '../../src/worker/table.ts';
import { cards, groups } from '../engine/table/support.ts';
import { finished, step } from './table-support.ts';

const DAILY = dailyRecord('2026-01-01');
const POOL: TableRecord = { id: 'pool', rules: 'club', format: 'pool-101', players: 4, moves: [] };
const PLAYED = finished(DAILY);
const cardsIn = (anything: unknown) =>
  JSON.stringify(anything).match(/(?<=")([A2-9TJQK][SHDC]|JK)(?=")/g) ?? [];

describe('what was released stays as it is', () => {
  test('the deals of an id', () => {
    const second = { ...POOL, moves: cards('x x x n') };
    const dealt = [DAILY, POOL, second].map((record) => {
      const { hand, cut, starter } = table.view(record, 1);
      return [...hand, cut, starter].join(' ');
    });
    expect(dealt).toMatchInlineSnapshot(`
      [
        "3H JK 7D 4S 5C QH JK 2H 3S 3C 2C JD 6C 4H AS",
        "2C AC QC 5H 4S KD 2H JD 3H 5D TD JC 3D 6H 3H",
        "TC 4D TS 6H 6S 5D 4H 2C 9C AD 8C JS 9C JC 3C",
      ]
    `);
  });

  test('a reshuffle', () => {
    let record = DAILY;
    const throwNext = () => {
      const drawn = step(record, 'c').record;
      const { turn } = table.view(drawn, null);
      const thrown = step(drawn, table.view(drawn, turn).hand.at(-1)!);
      record = thrown.record;
      return thrown.events.map(({ kind }) => kind);
    };
    for (let turn = 0; turn < 25; turn++) expect(throwNext()).toEqual(['discarded']);
    expect(throwNext()).toEqual(['discarded', 'reshuffled']);
    expect(playRecord(record).match.deal.closed.join(' ')).toMatchInlineSnapshot(
      `"4D 8C 8S 9D 5S 7H TD 8D KC 6D AS 5H JC QC 3D 7C 6S QD KD TC JH AH 9H 6H KH TH"`,
    );
  });

  test("the medium bot's moves, against which shared deals are checked", () => {
    expect(PLAYED.moves.join('')).toMatchInlineSnapshot(`"o9CcQHcJCo7D-5C6C7C-3S3H3CJK-2H2C4S-JDJCJK"`);
  });
});

describe('a live deal', () => {
  test('no view or event names a card that is hidden from its seat', () => {
    for (let count = 0; count < PLAYED.moves.length - 1; count++) {
      const record = { ...PLAYED, moves: PLAYED.moves.slice(0, count) };
      for (const seat of [0, 1, null]) {
        const { view, events, record: next } = step(record, PLAYED.moves[count]!, seat);
        const { deal } = playRecord(next).match;
        const faceUp = [deal.cut, deal.starter, ...view.jokers, ...cardsIn(deal.turns)];
        const known = [...faceUp, ...(seat === null ? [] : deal.players[seat]!.hand)];
        expect(known).toEqual(expect.arrayContaining(cardsIn([view, events])));
      }
    }
  });

  test('cannot be shown down or replayed', () => {
    const live = { ...PLAYED, moves: PLAYED.moves.slice(0, -1) };
    expect(() => table.finishedDeal(live, 0)).toThrow('not over');
    expect(() => table.finishedDeal(PLAYED, 1)).toThrow('not over');
  });

  test('a refused move names its reason and changes nothing', () => {
    const before = table.view(DAILY, 0);
    expect(table.move(DAILY, before.hand[0]!, 0)).toEqual({ ok: false, refusal: 'draw-first' });
    expect(table.view(DAILY, 0)).toEqual(before);
  });

  test('events tell what each move did', () => {
    const { starter, hand } = table.view(DAILY, 0);
    expect(step(DAILY, 'o').events).toEqual([{ kind: 'drew', seat: 0, from: 'open', card: starter }]);
    expect(step(DAILY, 'c', 1).events).toEqual([{ kind: 'drew', seat: 0, from: 'closed', card: null }]);
    expect(step(step(DAILY, 'o').record, [...hand, starter].join('-')).events).toEqual([
      { kind: 'declared', seat: 0, card: hand[0], valid: false },
    ]);
    expect(step(DAILY, 'x').events).toMatchObject([
      { kind: 'dropped', seat: 0, cost: 20 },
      { kind: 'deal-over', result: { ending: 'last-in' } },
      { kind: 'match-over', winner: 1 },
    ]);
  });

  test("labels follow the deal's wild rank, and a winning hand is noticed", () => {
    const { rules, wild } = table.view(DAILY, 0);
    expect(table.label({ rules, wild }, groups(`${wild}S ${wild}H ${wild}D`)).groups[0]!.kind).toBe(
      'sequence',
    );
    const last = { ...PLAYED, moves: PLAYED.moves.slice(0, -1) };
    expect(table.bestArrangement(table.view(last, table.view(last, null).turn))).toMatchObject({
      aside: PLAYED.moves.at(-1)!.slice(0, 2),
      fault: null,
    });
    expect(table.bestArrangement(table.view(DAILY, 0)).aside).toBeNull();
  });
});

describe('a finished match', () => {
  const pool = finished(POOL);
  const { sheet } = table.view(pool, null);

  test('gives the same view from the cache as from its record', () => {
    const cached = step({ ...pool, moves: pool.moves.slice(0, -1) }, pool.moves.at(-1)!).view;
    table.view(DAILY, 0);
    expect(table.view(pool, 0)).toEqual(cached);
  });

  test('shows the cards behind every score', () => {
    expect(sheet.length).toBeGreaterThan(2);
    for (const [deal, { scores }] of sheet.entries()) {
      for (const { seat, points, grouping } of table.showdownOf(table.finishedDeal(pool, deal)).hands) {
        const counted = grouping.groups.reduce((sum, group) => sum + group.points, 0);
        expect([points, Math.min(counted, 80)]).toEqual([scores[seat]!.points, points]);
        expect(grouping.groups.flatMap((group) => group.cards)).toHaveLength(13);
      }
    }
  });

  test('replays with every card face up, and closed cards come in the order shown', () => {
    const { cut, frames } = table.replayOf(table.finishedDeal(pool, 1));
    const [dealt, ...later] = frames.map(({ hands, closed, pile }) => [
      cut,
      ...cardsIn([hands, closed, pile]),
    ]);
    expect(dealt).toHaveLength(106);
    for (const frame of later) expect(frame.toSorted()).toEqual(dealt!.toSorted());
    const drawn = frames.flatMap(({ events: [event] }) =>
      event?.kind === 'drew' && event.from === 'closed' ? event.card : [],
    );
    expect(drawn).toEqual(frames[0]!.closed.slice(0, drawn.length));
    expect(frames).toHaveLength(pool.moves.join(' ').split(' n ')[1]!.split(' ').length + 1);
  });
});

describe('checking a record', () => {
  test('answers its outcome', () => {
    expect(table.checkDaily({ ...DAILY, moves: ['x'] })).toEqual({
      ok: true,
      state: { over: true, totals: [20, 0], winner: 1 },
    });
    expect(table.checkDaily(PLAYED)).toMatchObject({ state: { over: true } });
    expect(table.check(POOL)).toMatchObject({ state: { over: false, winner: null } });
  });

  test.each([
    null,
    'x',
    {},
    { ...DAILY, id: '2026-02-30' },
    { ...DAILY, players: 7 },
    { ...DAILY, format: 'deals-4' },
    { ...DAILY, moves: ['c', 7] },
    { ...DAILY, moves: ['hello'] },
    { ...DAILY, moves: Array(50_001).fill('x') },
  ])('refuses nonsense without throwing (%#)', (claimed) => {
    const refused = { ok: false, refusal: 'not-a-record' };
    expect([table.check(claimed), table.checkDaily(claimed)]).toEqual([refused, refused]);
  });

  test('refuses an illegal move', () => {
    expect(table.check({ ...DAILY, moves: ['x', 'c'] })).toEqual({ ok: false, refusal: 'match-over' });
  });

  test.each([{ id: 'practice' }, { rejoining: true }, { players: 3 }, { format: 'deals-2' }])(
    '%o is no daily deal',
    (change) => {
      expect(table.checkDaily({ ...DAILY, ...change })).toEqual({ ok: false, refusal: 'not-the-daily-deal' });
    },
  );

  test("a daily deal is refused if the bot's moves are not medium's", () => {
    const drawn = { ...DAILY, moves: PLAYED.moves.slice(0, 3) };
    const { hand, took } = table.view(drawn, 1);
    const other = hand.find((card) => card !== took && card !== PLAYED.moves[3])!;
    for (const moves of [
      [...PLAYED.moves.slice(0, 2), 'x'],
      [...drawn.moves, other],
    ]) {
      expect(table.check({ ...DAILY, moves }).ok).toBe(true);
      expect(table.checkDaily({ ...DAILY, moves })).toEqual({ ok: false, refusal: 'not-the-bot' });
    }
  });
});
