import type { Page } from '@playwright/test';

/** An event of Chromium's trace format. Times are in microseconds. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** How much of `dur` the thread spent on a processor. */
  readonly tdur?: number;
  readonly args: { readonly data?: { readonly timerId?: number; readonly singleShot?: boolean } };
}

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing'];

/** What the browser does while `work` runs, in order of time. With a `path`, DevTools can open the trace. */
export async function record(page: Page, work: () => Promise<void>, path?: string): Promise<TraceEvent[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: CATEGORIES, ...(path && { path }) });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  return events.sort((a, b) => a.ts - b.ts);
}

export const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;

/** The tasks of the marks' thread, from the one that holds the first mark to the one that holds the second. */
export function tasksBetween(events: readonly TraceEvent[], from: TraceEvent, to: TraceEvent): TraceEvent[] {
  return events
    .filter(({ name, pid, tid }) => name === 'RunTask' && pid === from.pid && tid === from.tid)
    .filter((task) => task.ts <= to.ts && endOf(task) > from.ts);
}

/** How many timers, in the page or its workers, were set and have neither run out nor been cleared. */
export function pendingTimers(events: readonly TraceEvent[]): number {
  const singleShots = new Map<string, boolean | undefined>();
  for (const { name, tid, args } of events) {
    const timer = `${tid}/${args?.data?.timerId}`;
    if (name === 'TimerInstall') singleShots.set(timer, args.data?.singleShot);
    if (name === 'TimerRemove' || (name === 'TimerFire' && singleShots.get(timer))) singleShots.delete(timer);
  }
  return singleShots.size;
}
