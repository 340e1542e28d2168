import type { FinishedDeal } from '../engine/table/types.ts';

type Resolve = (finished: FinishedDeal | null) => void;

/** The finished deals of one match that a guest has, or is waiting for. */
export function createWantedDeals() {
  const known = new Map<number, FinishedDeal>();
  const waiting = new Map<number, Resolve[]>();

  function settle(deal: number, finished: FinishedDeal | null): void {
    if (finished) known.set(deal, finished);
    for (const resolve of waiting.get(deal) ?? []) resolve(finished);
    waiting.delete(deal);
  }

  return {
    settle,
    get: (deal: number): Promise<FinishedDeal | null> =>
      new Promise((resolve) => {
        const finished = known.get(deal);
        if (finished) resolve(finished);
        else waiting.set(deal, [...(waiting.get(deal) ?? []), resolve]);
      }),
    /** The one to ask for now. */
    next: (): number | undefined => waiting.keys().next().value,
    clear(): void {
      for (const deal of waiting.keys()) settle(deal, null);
      known.clear();
    },
  };
}
