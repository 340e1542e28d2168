import { findLinks } from '../../../games/link/read.ts';

/** The route of a text's only link, however often it is quoted. */
export function routeToOpen(text: string): string | undefined {
  const found = findLinks(text);
  if (found === 'too-much') return undefined;
  const [route, ...others] = new Set(
    found.map((each) => (typeof each === 'object' ? each.route : undefined)),
  );
  return others.length === 0 ? route : undefined;
}
