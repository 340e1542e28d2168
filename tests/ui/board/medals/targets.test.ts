import { expect, test } from 'vitest';
import { TARGETS_VERSION } from '../../../../src/engine/solver/notation.ts';
import { targetsJob } from '../../../../src/ui/board/medals/targets.ts';
import { plant } from '../../../store/fresh-store.ts';

const deal = (id: string, tight = false) => ({ mode: 'rummy', id, tight }) as const;

test('stored targets are found by the version of the solver, the deal and the rules', async () => {
  await plant(`cache/targets/${TARGETS_VERSION}/rummy/lunch`, { crown: 2 });
  await plant(`cache/targets/${TARGETS_VERSION}/rummy/lunch/tight`, { crown: 1 });
  expect(await targetsJob(deal('lunch')).run()).toEqual({ crown: 2 });
  expect(await targetsJob(deal('lunch', true)).run()).toEqual({ crown: 1 });
});

test('the search of a deal in use is shared, and that of one long left is let go', () => {
  const inUse = targetsJob(deal('in-use'));
  const left = targetsJob(deal('left'));
  for (let visit = 0; visit < 20; visit++) {
    targetsJob(deal(`p${visit}`));
    expect(targetsJob(deal('in-use'))).toBe(inUse);
  }
  expect(targetsJob(deal('left'))).not.toBe(left);
});
