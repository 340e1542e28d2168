import { installWithApt, onPath } from '../support/browser.ts';
import type { Point } from '../support/touch.ts';

/** The little that playing a game needs, which Playwright gives for Firefox and WebDriver for WebKit. */
export interface Driver {
  readonly version: string;
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page. It can use nothing from outside itself but its argument. */
  evaluate<Answer>(script: (argument: string) => Answer, argument?: string): Promise<Awaited<Answer>>;
  /** Presses the mouse on the first point, moves it through the rest, and lets go. */
  press(points: readonly Point[]): Promise<unknown>;
  screenshot(path: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** The full path of a program, which is installed from these Debian packages if it is missing. */
export function requireProgram(names: string[], packages: string[]): string {
  if (!onPath(...names)) installWithApt(...packages);
  const path = onPath(...names);
  if (!path) throw new Error(`${names[0]} is missing. On Debian: sudo apt-get install ${packages.join(' ')}`);
  return path;
}
