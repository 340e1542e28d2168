import type { Slip } from '../../../engine/bots/types.ts';
import type { TableRecord } from '../../../engine/table/types.ts';
import { search } from '../../../worker/search-client.ts';

/** Going through a whole deal takes a while, so it has a worker of its own and the next deal need not wait. */
export const review = (record: TableRecord, deal: number, seats: readonly number[]): Promise<Slip[]> =>
  search('coach', 'review', [record, deal, seats]);
