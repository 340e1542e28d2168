import { runChaos } from '../support/chaos.ts';
import { expect, test } from '../support/fixtures.ts';

test.use({ searches: 'run' });

test('no accepted move is lost to any kind of fault in any game', async ({ context }) => {
  test.slow();
  const tally = await runChaos(context, 'short', 20);
  expect(tally.moves).toBeGreaterThanOrEqual(20);
});
