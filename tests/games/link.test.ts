import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emojiPicture } from '../../src/games/emoji.ts';
import { isTooLongForLink, linkRoute, readLink } from '../../src/games/link.ts';
import type { GameRecord } from '../../src/games/types.ts';
import { resultOn } from '../daily/results.ts';

const record: GameRecord = { game: 'rummy', id: '2026-12-25', tight: true, moves: ['L3', 'b2-c2-c3', 'end'] };
const link = `https://example.org/cards/${linkRoute(record)}`;

test.each([
  ['clean', link],
  ['with a full stop', `${link}.`],
  ['in brackets', `(${link})`],
  ['in angle brackets and quotes', `“<${link}>”,`],
  ['as Markdown', `[${link}](${link})`],
  ['amid a message', `ShiftRummy #359 🥇\n🟩🟦\n${link}\n\nbeat that`],
  ['with a word straight after', `${link} dead easy`],
  ['with a slash and tracking', `${link}/?utm_source=chat`],
  ['wrapped and quoted by mail', `> ${link.slice(0, 50)}\r\n> ${link.slice(50)}`],
  ['with invisible marks', `\u200e${link.slice(0, 60)}\u200b${link.slice(60)}\u202c`],
  ['inside a redirect', `https://example.com/?to=${encodeURIComponent(link)}&from=mail`],
  ['escaped twice', encodeURIComponent(encodeURIComponent(link))],
])('a link opens %s', (_, text) => {
  expect(readLink(text)).toEqual(record);
});

test('a link cut anywhere is called cut off', () => {
  const start = link.indexOf('#/s') + 3;
  for (let end = start; end < link.length; end++) expect(readLink(link.slice(0, end))).toBe('cut-off');
});

test('changing any one character is noticed', () => {
  const places = fc.integer({ min: link.indexOf('#/s/') + 4, max: link.length - 1 });
  fc.assert(
    fc.property(places, fc.constantFrom(...'abcLR0139-./'), (place, character) => {
      fc.pre(link[place] !== character);
      expect(readLink(link.slice(0, place) + character + link.slice(place + 1))).toBeTypeOf('string');
    }),
  );
});

test('other faults are named', () => {
  expect(readLink('https://example.org/#/stats')).toBe('no-link');
  expect(readLink('#/s/2/anything')).toBe('newer');
  expect(readLink(link.replace('L3', 'L4'))).toBe('altered');
  expect(readLink(linkRoute({ ...record, id: '<b>' }))).toBe('altered');
  expect(readLink(link + 'x'.repeat(30_000))).toBe('too-long');
});

test('the picture shows the shape of a game and nothing of its cards', () => {
  expect(emojiPicture(resultOn('rummy', 1, { meldScores: [99, 100, 1000, 10_000] }))).toBe('🟩🟦🟪🟨');
  expect(emojiPicture(resultOn('maze', 1, { gates: 2 }))).toBe('🔴🟠🔒🔒🔒🔒');
  expect(emojiPicture(resultOn('table', 1, { turns: 10 }))).toBe(`${'🎴'.repeat(10)}\n🏆`);
});

test('a link holds at most 2,000 moves', () => {
  const maze = (length) =>
    ({ game: 'maze', id: 'long', tight: false, moves: Array(length).fill('L3') }) as const;
  expect(readLink(linkRoute(maze(2000)))).toEqual(maze(2000));
  expect(readLink(linkRoute(maze(2001)))).toBe('too-long');
  expect([maze(2000), maze(2001)].map(isTooLongForLink)).toEqual([false, true]);
});
