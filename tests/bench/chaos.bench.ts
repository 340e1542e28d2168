import { phone } from '../../e2e/support/browser.ts';
import { runChaos } from '../../e2e/support/chaos.ts';
import { buildAndLaunch } from '../../e2e/support/launch.ts';
import { startServer } from '../../e2e/support/server.ts';
import { report } from './measure.ts';

/** `chaos [FAULTS [SEED]]`. It stops with an error at the first move lost. */
export async function run([faults = '500', seed = 'long']: string[]): Promise<void> {
  const browser = await buildAndLaunch();
  const server = await startServer();
  try {
    const context = await browser.newContext({ ...phone, baseURL: server.url, serviceWorkers: 'block' });
    const tally = await runChaos(context, seed, Number(faults));
    report('Reloads', tally.reload);
    report('Workers killed', tally.deadWorker);
    report('Failed writes', tally.failedWrite);
    report('Races with a second tab', tally.secondTab);
    report('Moves accepted, all found on screen and in storage', tally.moves);
    report('Games finished, each with its result', tally.finished);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
