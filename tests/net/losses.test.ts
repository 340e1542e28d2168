import { expect, test } from 'vitest';
import { STORM } from './support/simulation.ts';
import { type Plan, playStormyMatch } from './support/stormy-match.ts';

test.each<Plan>([
  { rules: 'classic', format: 'deals-2', guests: 1, bots: 0 },
  { rules: 'club', format: 'deals-1', guests: 5, bots: 0 },
  { rules: 'club', format: 'pool-101', rejoining: true, guests: 1, bots: 1 },
])('$format under $rules rules ends well through losses and reloads', async (plan) => {
  const { view, accepted, reloads } = await playStormyMatch('storm', plan, STORM);
  expect(view).toMatchObject({ phase: 'match-over', rules: plan.rules, format: plan.format });
  expect(accepted).toBeGreaterThan(10);
  expect(reloads).toBeGreaterThan(0);
});

test('a seed gives the same storm again', async () => {
  const play = () => playStormyMatch('again', { guests: 1, bots: 0 }, STORM);
  expect(await play()).toEqual(await play());
});
