import { dealGame } from '../../src/engine/modes/deal.ts';
import { firstDays, percentile, report, timed } from './measure.ts';

/** Options: the number of days, 365 unless given. */
export function run([days = '365']: string[]) {
  for (const mode of ['maze', 'rummy'] as const) {
    const times = firstDays(Number(days)).map((id) => timed(() => dealGame({ mode, id, tight: false })).ms);
    report(`${mode}: first deal, before the code is warm`, times[0]!, 'ms');
    report(`${mode}: median`, percentile(times, 0.5), 'ms');
    report(`${mode}: 95th percentile`, percentile(times, 0.95), 'ms', { atMost: 50 });
    report(`${mode}: slowest`, percentile(times, 1), 'ms');
  }
}
