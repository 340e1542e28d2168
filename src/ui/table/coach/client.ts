import type { Slip } from '../../../engine/bots/types.ts';
import type { TableRecord } from '../../../engine/table/types.ts';
import { engine, startThread } from '../../../worker/client.ts';

export const coach = engine<typeof import('../../../worker/coach.ts')>('coach');

/** Going through a whole deal takes a while, so it has a worker of its own and the next deal need not wait. */
export async function review(record: TableRecord, deal: number, seats: readonly number[]): Promise<Slip[]> {
  const { worker, call } = startThread();
  try {
    return (await call('coach', 'review', record, deal, seats)) as Slip[];
  } finally {
    worker.terminate();
  }
}
