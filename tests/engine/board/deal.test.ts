import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startFrom } from '../../../src/cli/board.ts';
import { canBank } from '../../../src/engine/board/game.ts';
import { linksOf, routeOf } from '../../../src/engine/board/maze.ts';
import { FULL_SHAPE } from '../../../src/engine/board/shape.ts';
import { formatBoard, formatPassage, parseMaze } from '../../../src/engine/board/text.ts';
import { chanceFrom } from '../../../src/engine/cards/chance.ts';
import { DECK, NotationError } from '../../../src/engine/cards/notation.ts';
import { carve } from '../../../src/engine/maze/carve.ts';
import { isTooEasy } from '../../../src/engine/maze/too-easy.ts';
import { dealGame } from '../../../src/engine/modes/deal.ts';
import { casesFor } from '../../cli/cases.ts';
import { mazeWith, SIX_KEYS } from './support.ts';

const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** An id, then digests of its tiles and of its maze. Players' saves and links rest on these: never renew them. */
const PINNED = readFileSync(new URL('samples/deals.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' ') as [string, string, string]);

test('a year of days and some practice ids deal what they always have', () => {
  expect(PINNED).toHaveLength(365 + 8);
  for (const [id, tiles, walls] of PINNED) {
    const state = dealGame({ mode: 'maze', id, tight: false });
    const { passages, gates } = state.maze!;
    const maze = [...passages, ...gates].map(formatPassage).join(' ');
    expect([id, digest(formatBoard(FULL_SHAPE, state.board)), digest(maze)]).toEqual([id, tiles, walls]);
    expect(canBank(state)).toBe(true);
    for (const tight of [false, true]) {
      const rummy = dealGame({ mode: 'rummy', id, tight });
      expect([digest(formatBoard(FULL_SHAPE, rummy.board)), canBank(rummy)]).toEqual([tiles, true]);
    }
  }
});

test('a deal is two decks and twelve stand-ins', () => {
  const { tiles } = dealGame({ mode: 'rummy', id: 'any', tight: false }).board;
  const standIns = '** ** ** ** x2 x2 x2 x2 x2 x2 x3 x3'.split(' ');
  expect(tiles.filter(Boolean).sort()).toEqual([...DECK, ...DECK, ...standIns].sort());
});

test.each(['', '2025-12-31', '2026-02-30', 'Practice'])('%j deals nothing', (id) => {
  expect(() => dealGame({ mode: 'rummy', id, tight: false })).toThrow(NotationError);
});

test('a maze is a tree with a long route, dead ends, and gates well apart', () => {
  for (let seed = 0; seed < 50; seed++) {
    const maze = carve(chanceFrom(`carve-${seed}`));
    expect(parseMaze(maze.passages.map(formatPassage), maze.gates.map(formatPassage))).toEqual(maze);
    const route = routeOf(maze.passages);
    expect(route.length).toBeGreaterThanOrEqual(50);
    expect(linksOf(maze.passages).filter((links) => links.length === 1).length).toBeGreaterThan(6);
    const stops = [0, ...maze.gates.map(([, beyond]) => route.indexOf(beyond)), route.length];
    expect(Math.min(...stops.slice(1).map((stop, index) => stop - stops[index]!))).toBeGreaterThanOrEqual(5);
  }
});

test('a maze is too easy exactly when the referee wins it in under two shifts', () => {
  for (const { ask, answer } of casesFor('solve')) {
    const { board, maze } = startFrom(ask);
    expect(isTooEasy(board, maze!)).toBe(answer.par === 1);
  }
  const open = mazeWith(SIX_KEYS);
  expect(isTooEasy(open.board, open.maze!)).toBe(true);
});
