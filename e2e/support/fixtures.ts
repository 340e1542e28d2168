import { test as base, expect, type Page } from '@playwright/test';
import { holdSearches } from './searches.ts';
import { type Server, startServer } from './server.ts';
import { paceTaps } from './tap-pace.ts';
import { type Touch, touchscreen } from './touch.ts';

export { expectAccessible, expectAccessibleInBothThemes } from './axe.ts';
export { expect };

type Fixtures = {
  /**
   * A board's first move starts a search for its medals, which keeps a core busy for seconds. So searches never
   * finish unless a test asks for them, or allows the service worker, which needs every file.
   */
  searches: 'held' | 'run';
  /** The production build, on a port of this test's own. Open it with `page.goto('#/rummy')`. */
  server: Server;
  touch: Touch;
  /** Any error in any tab fails the test, as does a request to another origin. Push here the errors it causes on purpose. */
  allowedErrors: RegExp[];
};

export const test = base.extend<Fixtures>({
  searches: ['held', { option: true }],
  server: async ({ searches, serviceWorkers }, use) => {
    const server = await startServer();
    if (searches === 'held' && serviceWorkers === 'block') holdSearches(server);
    await use(server);
    await server.stop();
  },
  context: async ({ context }, use) => {
    await paceTaps(context);
    await use(context);
  },
  baseURL: ({ server }, use) => use(server.url),
  touch: async ({ page }, use) => use(await touchscreen(page)),
  allowedErrors: [
    async ({ context, server, searches }, use) => {
      // The app gives up on a held search after a minute, which a busy machine or a stepped clock can reach.
      const allowed = searches === 'held' ? [/The solver did not answer/] : [];
      const errors: string[] = [];
      context.on('weberror', (thrown) => errors.push(String(thrown.error().stack || thrown.error())));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on('request', (request) => {
        const url = request.url();
        if (url.startsWith('http') && !url.startsWith(server.url))
          errors.push(`A request left the app: ${url}`);
      });
      await use(allowed);
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until the service worker has stored the whole build and is serving this page. */
export async function offlineReady(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
