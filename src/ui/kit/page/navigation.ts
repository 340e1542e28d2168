import { signal } from '@preact/signals';

export interface ScreenProps {
  /** What follows the screen's name in the route: `['2026-12-25']` for `#/rummy/2026-12-25`. */
  readonly path: readonly string[];
}

export const hash = signal(location.hash);

addEventListener('hashchange', () => {
  hash.value = location.hash;
});

/** Opens a route, such as `#/rummy`. With `replace`, Back skips the page that is left. */
export function go(route: string, { replace = false } = {}): void {
  if (replace) location.replace(route);
  else location.assign(route);
}

/** What a sentence leaves stuck to the end of a link. A deal's id may itself end in a hyphen. */
const TRAILING_PUNCTUATION = /((?!-)[\p{P}\p{S}\p{Cf}\s]){1,9}$/u;

function unescaped(route: string): string {
  try {
    return decodeURIComponent(route);
  } catch {
    return route;
  }
}

/** Reads a route as it arrives through chat apps, which add queries such as `?fbclid=x` to it. */
export function parseRoute(route: string): ScreenProps & { readonly screen: string } {
  const clean = unescaped(route)
    .replace(/[?&].*/s, '')
    .replace(TRAILING_PUNCTUATION, '');
  const [screen = 'home', ...path] = clean.split(/[#/]/).filter(Boolean);
  return { screen, path };
}
