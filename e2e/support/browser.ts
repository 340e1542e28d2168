import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The full path of the first of these programs that is on the PATH, or among Debian's servers. */
export function onPath(...programs: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

/** Installs Debian packages if this user can, and answers whether it did. */
export function installWithApt(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-qq', '--no-install-recommends', ...packages], options);
  return true;
}

function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  if (chosen) return chosen;
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  return onPath('chromium', 'chromium-browser', 'google-chrome');
}

function installChromium() {
  console.log('No Chromium was found, so one will be installed.');
  if (!installWithApt('chromium', 'chromium-headless-shell', 'fonts-dejavu-core')) {
    execFileSync('npx', ['playwright', 'install', 'chromium'], { stdio: 'inherit' });
  }
  const installed = findChromium();
  if (!installed) throw new Error('Chromium could not be installed. Install it, or set CHROMIUM_PATH.');
  return installed;
}

/** How every test, benchmark and script starts Chromium. It is installed first if there is none. */
export function chromiumOptions(): { executablePath: string; args: string[] } {
  return {
    executablePath: findChromium() ?? installChromium(),
    // Playwright itself turns off background networking, component updates and sync.
    args: ['--disable-gpu', '--disable-quic', '--disable-domain-reliability', '--no-pings'],
  };
}

/**
 * For tests that install nothing. The headless shell is the same engine without the browser's own windows, and
 * opens a page for half the work.
 */
export function headlessShellOptions(): ReturnType<typeof chromiumOptions> {
  const options = chromiumOptions();
  const shell = process.env.CHROMIUM_PATH ? undefined : onPath('chromium-headless-shell');
  return { ...options, executablePath: shell ?? options.executablePath };
}

/** The smallest phone on which every control must be full size. */
export const phone = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: 'en-GB',
  timezoneId: 'UTC',
};
