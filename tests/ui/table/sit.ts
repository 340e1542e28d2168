import { afterEach, beforeEach, vi } from 'vitest';
import type { TablePlay } from '../../../src/games/table-play.ts';
import { memorySave } from '../../../src/store/memory-save.ts';
import type { Narrator } from '../../../src/ui/table/session/match.ts';
import { startSession } from '../../../src/ui/table/session/session.ts';

// The worker's module runs in this thread, and a fault in the queue fails the test.
vi.mock('../../../src/worker/client.ts', async () => {
  const table = await import('../../../src/worker/table.ts');
  const coach = await import('../../../src/worker/coach.ts');
  return { engine: (module: string) => (module === 'coach' ? coach : table) };
});
vi.mock('../../../src/ui/kit/loading/crash.ts', () => ({
  reportCrash(error: unknown) {
    throw error;
  },
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

export const person = { name: '', level: null };

export async function sit(play: TablePlay, narrate: Narrator = () => {}) {
  const save = memorySave({ game: 'table', id: play.id, practice: true }, play);
  return { session: await startSession(save, narrate), save };
}
