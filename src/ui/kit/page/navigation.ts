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

export function parseRoute(route: string): ScreenProps & { readonly screen: string } {
  const [screen = 'home', ...path] = route.split(/[#/]/).filter(Boolean);
  return { screen, path };
}
