import { button, expectPosition, playByTouch, recordOf } from '../support/board.ts';
import { headlessShellOptions } from '../support/browser.ts';
import { expect, test } from '../support/fixtures.ts';

// As in Chrome 111, an import that has failed once then fails for as long as the page lives.
const options = headlessShellOptions();
test.use({
  launchOptions: { ...options, args: [...options.args, '--disable-features=ModuleMapDoNotCacheFailedFetch'] },
});

test('where a failed import is remembered, the game comes back by itself', async ({
  page,
  server,
  touch,
  allowedErrors,
}) => {
  allowedErrors.push(/net::ERR_/);
  const fresh = recordOf('rummy', 'cut');
  await page.goto('#/rummy/cut');
  await expectPosition(page, fresh);
  // Style sheets still arrive, or no import would be tried.
  const reconnect = server.cut(/^$|\.js$/);
  const begun = await playByTouch(page, touch, fresh, ['R3']);
  await button(page, 'Finish').tap();
  const warning = page.getByText('No connection');
  await expect(warning).toBeVisible();

  const reloaded = page.waitForEvent('load');
  reconnect();
  await reloaded;
  await playByTouch(page, touch, begun, ['end']);
});
