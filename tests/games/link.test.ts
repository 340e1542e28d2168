import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isDay } from '../../src/daily/calendar.ts';
import { DECK } from '../../src/engine/cards/notation.ts';
import { emojiPicture } from '../../src/games/emoji.ts';
import { checkOf, packHead } from '../../src/games/link/fields.ts';
import { countChoices, pack } from '../../src/games/link/packing.ts';
import { type FoundLink, findLinks, MOST_LINKS, readLink } from '../../src/games/link/read.ts';
import { cleanNickname } from '../../src/games/link/sender.ts';
import { fitsInLink, linkRoute } from '../../src/games/link/write.ts';
import { LONGEST_TEXT } from '../../src/games/pasted-text.ts';
import { GAME_NAMES, type GameRecord } from '../../src/games/types.ts';
import { resultOn } from '../daily/results.ts';
import { played } from '../store/played.ts';
import { ASHA, firstVersionRoute, routeFrom } from './links.ts';

const DAY = '2026-12-25';
const record: GameRecord = { game: 'rummy', id: DAY, tight: true, moves: ['L3', 'b2-c2-c3', 'end'] };
const sealed = (body: string) => `#/s/2/${body}/${checkOf(body)}`;
const head = packHead({ sender: ASHA, id: DAY, practice: false });

describe.each([
  [1, firstVersionRoute(record)],
  [2, routeFrom(ASHA, record)],
])('a version %i link', (_version, route) => {
  const link = `https://example.org/cards/${route}`;
  const [front, back] = [link.slice(0, 45), link.slice(45)];

  test.each([
    ['clean', link],
    ['with a full stop', `${link}.`],
    ['in brackets', `(${link})`],
    ['in angle brackets and quotes', `“<${link}>”,`],
    ['before a Chinese full stop', `看${link}。好`],
    ['in a chat’s emphasis', `*_${link}_*`],
    ['as Markdown', `[${link}](${link})`],
    ['amid a message', `ShiftRummy #359 🥇\n🟩🟦\n${link}\n\nbeat that`],
    ['with a word straight after', `${link} dead easy`],
    ['with a slash and tracking', `${link}/?utm_source=chat`],
    ['with tracking after it', `${link}&fbclid=IwAR0_x-y`],
    ['with tracking before its route', link.replace('#', '?fbclid=IwAR0_x-y#')],
    ['wrapped and quoted by mail', `> ${front}\r\n> ${back}`],
    ['with mail’s soft break', `${front}=\r\n${back}`],
    ['with invisible marks', `\u200e${front}\u200b${back}\u202c`],
    ['from a chat’s JSON export', JSON.stringify({ text: link }).replaceAll('/', '\\/')],
    ['inside a redirect', `https://example.com/?to=${encodeURIComponent(link)}&from=mail`],
    ['wrapped and then escaped', encodeURIComponent(`${front}\n${back}`)],
    ['escaped twice', encodeURIComponent(encodeURIComponent(link))],
  ])('opens %s', (_, text) => {
    expect(readLink(text)).toMatchObject({ route, games: [record] });
  });

  test('is called cut off wherever it is cut', () => {
    const start = link.indexOf('#/s') + 3;
    for (let end = start; end < link.length; end++) expect(readLink(link.slice(0, end))).toBe('cut-off');
  });

  test('is refused with any one character changed', () => {
    for (let place = '#/s/'.length; place < route.length; place++) {
      for (const character of [...'abcLR0139-./'].filter((each) => each !== route[place])) {
        const changed = route.slice(0, place) + character + route.slice(place + 1);
        expect(readLink(changed), changed).toBeTypeOf('string');
      }
    }
  });
});

test('one link carries all five games of a day, and shows no move, game or date', () => {
  const games = GAME_NAMES.map((game, hints) => ({ ...played(game, DAY).record, hints }));
  const link = { sender: ASHA, id: DAY, practice: false, games };
  const route = linkRoute(link);
  expect(readLink(route)).toEqual({ ...link, route });
  expect(route).toMatch(/^#\/s\/2\/[A-Za-z\d]+(-[A-Za-z\d]+){5}\/[A-Za-z\d]{4}$/);
  expect(route).not.toMatch(/rummy|maze|2026|[a-j]\d+-[a-j]\d+-/);
});

test('any nickname, deal and table moves come back as they were sent', () => {
  const card = fc.constantFrom(...DECK, 'JK');
  const group = fc.array(card, { minLength: 1 }).map((cards) => cards.join(''));
  const ending = fc.tuple(card, fc.array(group)).map(([put, groups]) => [put, ...groups].join('-'));
  const turn = fc.oneof(
    fc.tuple(fc.constantFrom('c', 'o'), ending),
    fc.tuple(fc.constantFrom('x', 'n', 'r0', 'r5')),
  );
  const ids = fc.oneof(
    fc.constantFrom('2026-01-01', '9999-12-31'),
    fc.stringMatching(/^[a-z][a-z0-9-]{0,23}$/),
  );
  const nicknames = fc.string({ unit: 'grapheme' }).map(cleanNickname);
  fc.assert(
    fc.property(nicknames, ids, fc.array(turn), fc.boolean(), (nickname, id, turns, isAgain) => {
      const practice = isAgain || !isDay(id);
      const game = { game: 'table', id, tight: false, club: true, moves: turns.flat(), hints: 0 } as const;
      const link = { sender: { ...ASHA, nickname }, id, practice, games: [game] };
      expect(readLink(linkRoute(link))).toMatchObject(link);
    }),
  );
});

test('fields of any letters under a true check never make the reader throw', () => {
  const field = fc.stringMatching(/^[A-Za-z0-9]{0,40}$/);
  fc.assert(
    fc.property(fc.oneof(field, fc.constant(head)), field, (first, second) => {
      expect(() => readLink(sealed(`${first}-${second}`))).not.toThrow();
    }),
  );
});

test('a nickname arrives as one short line that cannot turn its neighbours round', () => {
  const sender = { ...ASHA, nickname: ' \u202eAsha\n\tthe  Greatest of all' };
  expect((readLink(routeFrom(sender, record)) as FoundLink).sender?.nickname).toBe('Asha the Greates');
});

test('every link in a chat is found, with the fault of each that is broken', () => {
  const route = routeFrom(ASHA, record);
  const chat = `[9:01] Asha: x.org/${route}\n[9:02] Bo: x.org/${route.slice(0, -9)} oops!\nx.org/${firstVersionRoute(record)}`;
  expect(findLinks(chat)).toMatchObject([{ sender: ASHA }, 'cut-off', { games: [record] }]);
});

test('other faults are named', () => {
  const UNKNOWN_VARIANT = [15, 16] as const;
  expect(readLink('https://example.org/#/stats')).toBe('no-link');
  expect(readLink('#/s/3/anything')).toBe('newer');
  expect(readLink(sealed(`${head}-${pack([UNKNOWN_VARIANT, [5, 7]])}`))).toBe('newer');
  expect(readLink(sealed(head))).toBe('altered');
  expect(readLink(routeFrom(ASHA, record, record))).toBe('altered');
  expect(readLink(firstVersionRoute({ ...record, id: '<b' }))).toBe('altered');
});

test('a link that calls a practice deal a day’s result is refused, so the league has only days', () => {
  const games = [{ ...record, id: 'friend', hints: 0 }];
  expect(readLink(linkRoute({ sender: ASHA, id: 'friend', practice: false, games }))).toBe('altered');
});

test('a link holds at most 99 hints', () => {
  const RUMMY = [1, 16] as const;
  const withHints = (hints: number) => readLink(sealed(`${head}-${pack([RUMMY, ...countChoices(hints)])}`));
  expect(withHints(99)).toMatchObject({ games: [{ hints: 99 }] });
  expect([100, 17_000].map(withHints)).toEqual(['altered', 'altered']);
});

test('pasted text is read up to its limits, and refused past them', () => {
  const route = routeFrom(ASHA, record);
  expect(findLinks(route.padEnd(LONGEST_TEXT))).toHaveLength(1);
  expect(findLinks(route.padEnd(LONGEST_TEXT + 1))).toBe('too-much');
  expect(findLinks(route.repeat(MOST_LINKS))).toHaveLength(MOST_LINKS);
  expect(findLinks(route.repeat(MOST_LINKS + 1))).toBe('too-much');
});

test('a link holds at most 2,000 moves', () => {
  const maze = (length: number) =>
    ({ game: 'maze', id: 'long', tight: false, moves: Array(length).fill('L3') }) as const;
  for (const routeOf of [firstVersionRoute, (game: GameRecord) => routeFrom(ASHA, game)]) {
    expect(readLink(routeOf(maze(2000)))).toMatchObject({ games: [maze(2000)] });
    expect(readLink(routeOf(maze(2001)))).toBe('too-long');
  }
  expect([maze(2000), maze(2001)].map(fitsInLink)).toEqual([true, false]);
});

test('the picture shows the shape of a game and nothing of its cards', () => {
  expect(emojiPicture(resultOn('rummy', 1, { meldScores: [99, 100, 1000, 10_000] }), [])).toBe('🟩🟦🟪🟨');
  expect(emojiPicture(resultOn('table', 1, { turns: 10 }), [])).toBe(`${'🎴'.repeat(10)}\n🏆`);
});

test('a maze’s picture gives the shifts that each opened gate took', () => {
  const moves = ['L1', 'Ua', 'b2-c2-c3', 'd2-e2-e3', 'R4', 'end'];
  expect(emojiPicture(resultOn('maze', 1, { gates: 2 }), moves)).toBe('🔴2 🟠0 🔒🔒🔒🔒');
});
