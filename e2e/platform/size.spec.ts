import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { dist, STAMP } from '../support/build.ts';
import { scriptsNaming, workerEntry, workerStarter } from '../support/chunks.ts';
import { expect, test } from '../support/fixtures.ts';
import { BUDGET, LANGUAGES, weighFirstMove, weighPrecache } from '../support/weigh.ts';

const advice = '`npm run bench -- size` lists the files';

for (const locale of LANGUAGES) {
  test.describe(`on a cold visit in ${locale}`, () => {
    test.use({ locale });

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
  test.use({ locale: 'hi' });

  test('the rest of a translation arrives with the first screen that needs it', async ({ page }) => {
    await page.goto('#/rummy');
    await page.locator('.controls > button').last().tap();
    await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(/^\p{Script=Devanagari}/u);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test(`the precache holds the whole game in at most ${BUDGET.precache} kB`, async ({ page, server }) => {
    const { files, kB } = await weighPrecache(page, server);
    const wanted = readdirSync(dist, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(dist, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
      .filter((path) => path !== 'sw.js' && path !== STAMP && !path.startsWith('screenshots/'));
    expect(files.map(({ path }) => path).sort()).toEqual(wanted.sort());
    expect(kB, advice).toBeLessThanOrEqual(BUDGET.precache);
  });
});

test('no chunk imports the worker’s entry, which WebKit would then run twice', () => {
  // One chunk of the page names it, to start the worker.
  expect(scriptsNaming(workerEntry())).toEqual([workerStarter()]);
});
