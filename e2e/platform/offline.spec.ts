import { arrow, playByTouch, recordOf } from '../support/board.ts';
import { workerChunkWith } from '../support/chunks.ts';
import { expect, offlineReady, test } from '../support/fixtures.ts';

test.use({ serviceWorkers: 'allow' });

const RUMMY = recordOf('rummy', 'offline');

test('a game survives a reload with the server stopped, and plays on', async ({ page, server, touch }) => {
  await page.goto('#/rummy/offline');
  const begun = await playByTouch(page, touch, RUMMY, ['R3']);
  await offlineReady(page);
  await server.stop();

  await page.reload();
  await playByTouch(page, touch, begun, ['Dc']);
});

test('one visit to the home screen is enough to open the games offline', async ({ page, server, touch }) => {
  await page.goto('');
  await offlineReady(page);
  await server.stop();

  // No reload: the first visit's own tab must get its lazy chunks and workers from the cache.
  await page.goto('#/maze/offline');
  await playByTouch(page, touch, recordOf('maze', 'offline'), ['R3']);
  await page.goto('#/table');
  await expect(page.locator('[data-card]')).toHaveCount(13);

  // Chat apps add a query to the links that pass through them.
  await page.goto('?from=chat&fbclid=1#/rummy/offline');
  await playByTouch(page, touch, RUMMY, ['R3']);
});

test('neither the page nor its workers ask anything of another origin', async ({ page, context, server }) => {
  const urls: string[] = [];
  context.on('request', (request) => urls.push(request.url()));
  await page.goto('#/rummy');
  await arrow(page, 'R3').tap();
  await offlineReady(page);
  expect(urls).toContainEqual(server.url + workerChunkWith('square-is-locked'));
  expect(urls.filter((url) => !url.startsWith(server.url))).toEqual([]);
});
