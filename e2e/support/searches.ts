import type { Page } from '@playwright/test';

/** Keeps the solver's code from reaching any worker, so that searches stay under way. Answers what lets it through. */
export async function holdSearches(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route(/\/assets\/solver-[^/]*\.js$/, async (route) => {
    const response = await route.fetch();
    // The page has a chunk of the same name, for its messages.
    if ((await response.text()).includes('medalFor')) await released;
    await route.fulfill({ response });
  });
  return release;
}
