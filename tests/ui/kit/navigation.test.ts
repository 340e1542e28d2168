import { expect, test, vi } from 'vitest';

vi.stubGlobal('location', { hash: '' });
vi.stubGlobal('addEventListener', () => {});
const { parseRoute } = await import('../../../src/ui/kit/page/navigation.ts');

const ROUTES = [
  '#/',
  '#/rummy',
  '#/rummy/2026-12-20',
  '#/maze/2026-12-20/practice',
  '#/help/table',
  '#/table/a-',
];
const QUERIES = ['?fbclid=x', '&utm_source=chat', '/?a=b/c&d', '%3Ffbclid%3Dx', '.?a'];
const PUNCTUATION = ['.', ').', '!!', '%22', '%3E', '%E3%80%82', '%20', '*', '%E2%80%8F'];

test.each([...QUERIES, ...PUNCTUATION])('%s stuck to a route changes nothing', (ending) => {
  for (const route of ROUTES) expect(parseRoute(route + ending), route).toEqual(parseRoute(route));
});

test('a wrong id is never trimmed into another deal’s', () => {
  expect(parseRoute('#/rummy/a-').path).toEqual(['a-']);
  expect(parseRoute('#/rummy/caf%C3%A9').path).toEqual(['café']);
  expect(parseRoute('#/rummy/a.b').path).toEqual(['a.b']);
  expect(parseRoute('#/rummy/%E0%A4%A').path).toEqual(['%E0%A4%A']);
});
