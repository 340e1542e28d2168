import { expect, test } from 'vitest';
import { call, type ModuleName } from '../../src/worker/modules.ts';

const record = { mode: 'rummy', id: 'any', tight: false, moves: [] };

test.each(['rummy', 'maze', 'twist', 'mini'])(
  'a call about %s reaches its module and its rules',
  async (mode) => {
    expect(await call('board', 'replay', { ...record, mode })).toMatchObject({ state: [{ view: { mode } }] });
  },
);

test.each([
  ['board', 'nonsense'],
  ['nonsense', 'open'],
])('the unknown call %s.%s throws, and is not blamed on the record', async (module, name) => {
  await expect(call(module as ModuleName, name, record)).rejects.toMatchObject({
    name: 'Error',
    message: `The worker has no call ${module}.${name}.`,
  });
});

test('what the engine throws is marked as its own', async () => {
  await expect(call('board', 'open', { ...record, moves: ['?'] })).rejects.toMatchObject({
    name: 'EngineError',
  });
});
