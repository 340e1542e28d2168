import { vi } from 'vitest';
import { checkBackup } from '../../src/store/backup/check.ts';
import { readBackup } from '../../src/store/backup/format.ts';
import { mergeBackup } from '../../src/store/backup/merge.ts';
import { isEngineError } from '../../src/worker/client.ts';
import { call, type ModuleName } from '../../src/worker/modules.ts';

/** The worker's own dispatch, for a test to make fail. */
export const workerCall = vi.fn(call);

// The page's own referee, with the engine called directly in place of through a worker.
vi.doMock('../../src/worker/client.ts', () => ({
  engine: (module: ModuleName) =>
    new Proxy(
      {},
      {
        get:
          (_, name: string) =>
          (...parameters: unknown[]) =>
            workerCall(module, name, ...parameters),
      },
    ),
  isEngineError,
}));

vi.doMock('../../src/worker/search-client.ts', () => ({
  search: (module: ModuleName, name: string, parameters: unknown[]) =>
    workerCall(module, name, ...parameters, () => {}),
}));

export const referee = await import('../../src/ui/games/referee.ts');

export const importText = async (text: string) =>
  mergeBackup(await checkBackup(await readBackup(new Blob([text])), referee, () => {}));
