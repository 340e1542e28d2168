import { deepStrictEqual } from 'node:assert';
import { type FoundLink, findLinks, MOST_LINKS, readLink } from '../../src/games/link/read.ts';
import { LONGEST_TEXT } from '../../src/games/pasted-text.ts';
import { GAME_NAMES, type GameRecord } from '../../src/games/types.ts';
import { ASHA, firstVersionRoute, routeFrom } from '../games/links.ts';
import { wellPlayed } from '../games/well-played.ts';
import { firstDays, percentile, report, timed } from './measure.ts';

/** Counted in every length, since it is part of what is sent. */
const SITE = 'https://example.org/';

const FIRST_VERSION_GAMES = ['rummy', 'maze', 'table'];

const median = (links: readonly string[]) =>
  percentile(
    links.map(({ length }) => length),
    0.5,
  );

/** Throws unless the games can be read back from it. */
function secondVersionLink(nickname: string, ...records: GameRecord[]) {
  const link = SITE + routeFrom({ ...ASHA, nickname }, ...records);
  deepStrictEqual(
    (readLink(link) as FoundLink).games,
    records.map((record) => ({ ...record, hints: 0 })),
  );
  return link;
}

function compare(name: string, records: readonly GameRecord[], target?: { atMost: number }) {
  const first = median(records.map((record) => SITE + firstVersionRoute(record)));
  const second = median(records.map((record) => secondVersionLink('', record)));
  report(`${name}: ${second} characters against ${first} in version 1`, (100 * second) / first, '%', target);
}

/** Options: the number of days, 100 unless given. */
export function run([dayCount = '100']: string[]) {
  const days = firstDays(Number(dayCount)).map((id) => GAME_NAMES.map((game) => wellPlayed(game, id)));
  const half = { atMost: 50 };
  for (const name of GAME_NAMES) {
    const records = days.flat().filter(({ game }) => game === name);
    compare(name, records, FIRST_VERSION_GAMES.includes(name) ? half : undefined);
  }
  compare('all five', days.flat(), half);

  const dayLinks = days.map((records) => secondVersionLink('', ...records));
  report('one link for the whole day, median', median(dayLinks), 'characters');
  const named = days.map((records) => secondVersionLink(ASHA.nickname, ...records));
  report(`the same with the nickname ${ASHA.nickname}`, median(named), 'characters');

  const messages = Array.from({ length: MOST_LINKS }, (_, place) => dayLinks[place % dayLinks.length]!);
  const chat = messages.map((link) => link.padEnd(LONGEST_TEXT / MOST_LINKS, ' ha')).join('');
  const { result, ms } = timed(() => findLinks(chat));
  report(`finding ${result.length} such links in ${chat.length} characters`, ms, 'ms');
}
