import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { chanceFor } from '../../../src/engine/table/chance.ts';
import type { Deal } from '../../../src/engine/table/deal.ts';
import { startMatch } from '../../../src/engine/table/match.ts';
import { dailyRecord } from '../../../src/engine/table/notation.ts';
import { recordOf } from '../../../src/games/table-play.ts';
import * as table from '../../../src/worker/table.ts';
import { holdsEveryCardOnce, play } from './support.ts';

const SECRET = '5a'.repeat(32);
const NEARLY_THE_SECRET = `${SECRET.slice(0, -1)}b`;

const open = dailyRecord('2026-03-14');
const hosted = { ...open, secret: SECRET };

/** Each player throws back whatever they draw. */
function untilReshuffled(start: Deal): Deal {
  let deal = start;
  while (!deal.turns.some((turn) => 'reshuffled' in turn)) deal = play(deal, `c ${deal.closed[0]}`);
  return deal;
}

describe('a record with a secret', () => {
  it('draws the bytes of SHAKE256, less those that would be unfair', () => {
    const bytes = createHash('shake256', { outputLength: 400 }).update(`${SECRET}:seed`).digest();
    const expected = [...bytes].filter((byte) => byte < 2 * 106).map((byte) => byte % 106);
    const chance = chanceFor('seed', SECRET);
    expect(expected.map(() => chance(106))).toEqual(expected);
  });

  it('deals a whole pack, by every bit of the secret', () => {
    const records = [open, hosted, { ...open, secret: NEARLY_THE_SECRET }];
    expect(new Set(records.map((record) => table.view(record, 0).hand.join())).size).toBe(3);
    expect(holdsEveryCardOnce(startMatch(hosted).deal)).toBe(true);
  });

  it('deals the later deals by it too', () => {
    const second = (record: typeof open) =>
      table.view({ ...record, format: 'deals-2', moves: ['x', 'n'] }, 0);
    expect(second(hosted).hand).not.toEqual(second(open).hand);
    expect(second(hosted).hand).not.toEqual(table.view(hosted, 0).hand);
  });

  it('reshuffles the same pile differently under another secret', () => {
    const { deal } = startMatch(hosted);
    const { dealt } = startMatch({ ...hosted, secret: NEARLY_THE_SECRET }).deal;
    const one = untilReshuffled(deal).closed;
    const other = untilReshuffled({ ...deal, dealt }).closed;
    expect(one).not.toEqual(other);
    expect(one.toSorted()).toEqual(other.toSorted());
  });

  it('keeps it through a move, and out of the view', () => {
    const outcome = table.move(recordOf(hosted), 'c', 0);
    expect(outcome).toMatchObject({ state: { record: { secret: SECRET } } });
    expect(JSON.stringify(table.view(hosted, 0))).not.toContain(SECRET);
  });

  it('is refused with a short secret, or as the daily deal', () => {
    expect(table.check({ ...open, secret: 'abc' })).toEqual({ ok: false, refusal: 'not-a-record' });
    expect(table.checkDaily(hosted)).toEqual({ ok: false, refusal: 'not-the-daily-deal' });
  });
});
