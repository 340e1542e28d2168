import { vi } from 'vitest';
import { checkBackup } from '../../src/store/backup/check.ts';
import { readBackup } from '../../src/store/backup/format.ts';
import { mergeBackup } from '../../src/store/backup/merge.ts';
import * as board from '../../src/worker/board.ts';
import * as table from '../../src/worker/table.ts';

// The page's own referee, with the engine called directly in place of through a worker.
vi.doMock('../../src/worker/client.ts', () => ({
  engine: (module: string) => (module === 'board' ? board : table),
  isEngineError: () => true,
}));

export const referee = await import('../../src/ui/games/referee.ts');

export const importText = async (text: string) =>
  mergeBackup(await checkBackup(await readBackup(new Blob([text])), referee, () => {}));
