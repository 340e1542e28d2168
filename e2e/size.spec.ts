import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import { dist } from './support/server.ts';
import { BUDGET, LANGUAGES, weighFirstMove, weighPrecache } from './support/weigh.ts';

const advice = '`npm run bench -- size` lists the files';

for (const locale of LANGUAGES) {
  test.describe(`on a cold visit in ${locale}`, () => {
    test.use({ serviceWorkers: 'block', locale });

    test(`the first move needs at most ${BUDGET.firstMove} kB`, async ({ page, server, allowedErrors }) => {
      // Whatever the first move sets loading finds the server stopped.
      allowedErrors.push(/ERR_CONNECTION_REFUSED/);
      const { kB } = await weighFirstMove(page, server);
      await expect(page.locator('html')).toHaveAttribute('lang', locale);
      expect(kB, advice).toBeLessThanOrEqual(BUDGET.firstMove);
    });
  });
}

test.describe(() => {
  test.use({ serviceWorkers: 'block', locale: 'hi' });

  test('the rest of a translation arrives with the first screen that needs it', async ({ page }) => {
    await page.goto('#/rummy');
    await page.locator('.controls > button').last().tap();
    await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(/^\p{Script=Devanagari}/u);
  });
});

test(`the precache holds the whole game in at most ${BUDGET.precache} kB`, async ({ page, server }) => {
  const { files, kB } = await weighPrecache(page, server);
  const wanted = readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dist, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((path) => path !== 'sw.js' && !path.startsWith('screenshots/'));
  expect(files.map(({ path }) => path).sort()).toEqual(wanted.sort());
  expect(kB, advice).toBeLessThanOrEqual(BUDGET.precache);
});

test('no chunk imports the worker’s entry, which WebKit would then run twice', () => {
  const assets = join(dist, 'assets');
  const scripts = readdirSync(assets).filter((file) => file.endsWith('.js'));
  const entry = scripts.find((file) => file.startsWith('entry-'));
  const naming = scripts.filter((file) => readFileSync(join(assets, file), 'utf8').includes(entry!));
  // The page's chunk names it once, to start the worker.
  expect(naming).toEqual([expect.stringMatching(/^app-/)]);
});
