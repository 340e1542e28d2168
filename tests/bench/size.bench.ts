import { phone } from '../../e2e/support/browser.ts';
import { buildAndLaunch } from '../../e2e/support/launch.ts';
import { startServer } from '../../e2e/support/server.ts';
import {
  BUDGET,
  LANGUAGES,
  type Weighed,
  weigh,
  weighFirstMove,
  weighPrecache,
} from '../../e2e/support/weigh.ts';
import { report } from './measure.ts';

function list(title: string, { files, kB }: Weighed, atMost: number) {
  report(`${title}, ${files.length} files`, kB, 'kB', { atMost });
  for (const file of files) report(`  ${file.path}`, file.kB, 'kB');
}

/** Gzipped sizes, file by file. */
export async function run(): Promise<void> {
  const browser = await buildAndLaunch();
  const [first, second] = [await startServer(), await startServer()];
  try {
    const cold = await browser.newPage({ ...phone, serviceWorkers: 'block' });
    list('Before the first move', await weighFirstMove(cold, first), BUDGET.firstMove);
    for (const locale of LANGUAGES.filter((language) => language !== 'en')) {
      const page = await browser.newPage({ ...phone, locale, serviceWorkers: 'block' });
      const { kB } = await weighFirstMove(page, await startServer());
      report(`Before the first move, in ${locale}`, kB, 'kB', { atMost: BUDGET.firstMove });
      await page.close();
    }
    list('Precache', await weighPrecache(await browser.newPage(phone), second), BUDGET.precache);
    report('The service worker, which is in neither', weigh(['sw.js']).kB, 'kB');
  } finally {
    await Promise.all([browser.close(), first.stop(), second.stop()]);
  }
}
