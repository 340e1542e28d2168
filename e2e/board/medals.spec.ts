import type { Page } from '@playwright/test';
import { targets } from '../../src/worker/solver.ts';
import { played } from '../../tests/store/played.ts';
import { button, playByTouch, recordOf } from '../support/board.ts';
import { expect, expectAccessible, offlineReady, test } from '../support/fixtures.ts';
import { getRecords, putRecords } from '../support/records.ts';
import { holdSearches } from '../support/searches.ts';

test.use({ searches: 'run' });

const DAY = '2026-03-01';
const targetsOf = (mode: 'rummy' | 'maze', tight = false) => targets({ mode, id: DAY, tight }, () => {});
const figure = (value: number) => value.toLocaleString('en-GB');
const resultOf = async (page: Page, mode: string) =>
  (await getRecords(page, 'result/'))[`result/${mode}/${DAY}`];

/** Opens a finished game that is worth bronze and has not been given it. */
async function openBronzeResult(page: Page) {
  await page.goto('#/backup');
  await putRecords(page, played('rummy', DAY, 30).records);
  await page.goto(`#/rummy/${DAY}`);
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, a maze shows the medal in reach, and its result leads with par', async ({
    page,
    touch,
    server,
  }) => {
    const { crown: par, crownLine } = targetsOf('maze');
    await page.goto(`#/maze/${DAY}`);
    await offlineReady(page);
    await server.stop();

    const begun = await playByTouch(page, touch, recordOf('maze', DAY), ['L2']);
    await expect(page.getByRole('img', { name: `Crown: ${par} shifts or fewer` })).toBeVisible();
    await playByTouch(page, touch, begun, ['R2', ...crownLine]);

    await expect(page.getByText(`${par + 2} shifts, par ${par}`)).toBeVisible();
    await expect(page.locator('[data-medal]')).toHaveText('Silver medal1 shift from the next medal.');
    await expect(page.getByRole('img', { name: 'Reached' })).toHaveCount(2);
    await expect.poll(() => resultOf(page, 'maze')).toMatchObject({ medal: 'silver', par });
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Crown line' }).tap();
    await expect(page.getByRole('heading', { name: 'Crown line' })).toBeVisible();
  });
});

for (const [mode, tight] of [
  ['rummy', false],
  ['rummy', true],
  ['maze', false],
] as const) {
  test(`the browser works out the same ${mode} targets as Node${tight ? ', in Tight' : ''}`, async ({
    page,
    touch,
  }) => {
    await page.goto(`#/${mode}/${DAY}`);
    if (tight) await button(page, 'Tight').tap();
    await playByTouch(page, touch, recordOf(mode, DAY, [], tight), ['L2']);
    const expected = targetsOf(mode, tight);
    await expect(page.locator('.next-target')).toContainText(
      figure(expected[mode === 'maze' ? 'crown' : 'bronze']),
    );
    expect(Object.values(await getRecords(page, 'cache/targets/'))).toEqual([expected]);
  });
}

test('play goes on during the search, which can be cancelled and tried again', async ({
  page,
  server,
  touch,
}) => {
  const release = holdSearches(server);
  await page.goto(`#/maze/${DAY}`);
  const begun = await playByTouch(page, touch, recordOf('maze', DAY), ['L2', 'R2']);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await playByTouch(page, touch, begun, targetsOf('maze').crownLine);
  await expect(page.getByRole('progressbar', { name: 'Working out the medals' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Cancel').tap();
  await expect(page.getByText('The search was stopped.')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  release();
  await button(page, 'Try again').tap();
  await expect.poll(() => resultOf(page, 'maze')).toMatchObject({ medal: 'silver' });
  await expect.poll(() => page.workers().length).toBe(1);
});

for (const leaving of ['moves on', 'closes the tab']) {
  test(`a player who ${leaving} before the targets are ready still gets the medal`, async ({
    page,
    server,
  }) => {
    const release = holdSearches(server);
    await openBronzeResult(page);
    await expect.poll(() => getRecords(page, 'owed/')).not.toEqual({});
    if (leaving === 'closes the tab') await page.goto('about:blank');
    await page.goto(leaving === 'moves on' ? '#/stats' : '#/');
    expect((await resultOf(page, 'rummy')).medal).toBeUndefined();
    release();
    await expect.poll(() => resultOf(page, 'rummy')).toMatchObject({ medal: 'bronze' });
    await expect.poll(() => getRecords(page, 'owed/')).toEqual({});
  });
}
