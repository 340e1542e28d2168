import { vi } from 'vitest';
import * as board from '../../src/worker/board.ts';
import * as table from '../../src/worker/table.ts';

// The page's own referee, with the engine called directly in place of through a worker.
vi.doMock('../../src/worker/client.ts', () => ({
  engine: (module: string) => (module === 'board' ? board : table),
  isEngineError: () => true,
}));

export const referee = await import('../../src/ui/share/referee.ts');
