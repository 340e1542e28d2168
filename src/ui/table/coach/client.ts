import type { Slip } from '../../../engine/bots/types.ts';
import type { FinishedDeal } from '../../../engine/table/types.ts';
import { search } from '../../../worker/search-client.ts';

/** Going through a whole deal takes a while, so it has a worker of its own and the next deal need not wait. */
export const review = ({ dealt, moves }: FinishedDeal, seats: readonly number[]): Promise<Slip[]> =>
  search('coach', 'review', [{ dealt, moves }, seats]);
