import { soak } from '../engine/table/soak.ts';
import { report } from './measure.ts';

/** Bot deals at every table size under both rule sets. It throws on a lost card or a wrong declaration. */
export function run([count = '10000']: string[]) {
  const deals = soak(Number(count));
  for (const ending of new Set(deals.map((deal) => deal.ending))) {
    report(`deals ended as ${ending}`, deals.filter((deal) => deal.ending === ending).length);
  }
  report(
    'longest deal',
    deals.reduce((most, { turns }) => Math.max(most, turns), 0),
    'turns',
  );
}
