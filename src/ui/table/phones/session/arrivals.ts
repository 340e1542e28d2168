import type { FinishedDeal } from '../../../../engine/table/types.ts';
import type { TableClient } from '../../../../net/types.ts';
import { isOver, tableEngine } from '../../session/position.ts';
import { type DealtTable, isSameDeal } from './dealt-table.ts';

/** The last deal that a device knew of. */
export interface LastDeal {
  readonly match: number;
  readonly deal: number;
  readonly sawEnd: boolean;
}

/** The tables that have come from the host and are not yet shown. */
export interface Arrivals {
  add(table: DealtTable): void;
  peek(): DealtTable | undefined;
  /** The earliest deal that is waiting, at its latest move, with the events of all its moves. */
  take(): Promise<DealtTable>;
  /** For a deal whose end was added, and after a tie-break for those before it too. */
  finishedDeal(match: number, deal: number): Promise<FinishedDeal>;
}

const keyOf = (match: number, deal: number): string => `${match}/${deal}`;

function skipsResult(last: LastDeal | null, { match, view }: DealtTable): boolean {
  // Once the new deal is over too, the totals are no longer those of the one before.
  if (last?.match !== match || view.deal <= last.deal || isOver(view)) return false;
  return !(last.sawEnd && last.deal === view.deal - 1);
}

function endOfDealBefore(table: DealtTable): DealtTable {
  const deal = table.view.deal - 1;
  return {
    ...table,
    isMissed: true,
    events: [],
    view: { ...table.view, deal, phase: 'deal-over', hand: [] },
  };
}

/** Whoever slept through the end of a deal, or reloaded over its result, is still shown that result first. */
export function createArrivals(client: TableClient, lastKnown: LastDeal | null): Arrivals {
  const waiting: DealtTable[] = [];
  const endings = new Map<string, Promise<FinishedDeal | null>>();
  let last = lastKnown;

  function push(table: DealtTable): void {
    waiting.push(table);
    if (isOver(table.view)) fetchEndings(table);
  }

  /** They are asked for at once, since after a rematch the host no longer has them. */
  function fetchEndings({ match, view }: DealtTable): void {
    for (const deal of view.tieBreak ? view.sheet.keys() : [view.deal]) {
      const key = keyOf(match, deal);
      if (!endings.has(key)) endings.set(key, client.finishedDeal(deal));
    }
  }

  async function withItsOwnJokers(missed: DealtTable): Promise<DealtTable | null> {
    const finished = await endings.get(keyOf(missed.match, missed.view.deal));
    if (!finished) return null;
    const { cut, wild, jokers } = await tableEngine.showdownOf(finished);
    return { ...missed, view: { ...missed.view, cut, wild, jokers } };
  }

  async function take(): Promise<DealtTable> {
    const [earliest] = waiting;
    if (!earliest) throw new Error('No table is waiting to be shown.');
    const moves = waiting.splice(0, waiting.findLastIndex((each) => isSameDeal(each, earliest)) + 1);
    if (earliest.isMissed) return (await withItsOwnJokers(earliest)) ?? take();
    return { ...(moves.at(-1) ?? earliest), events: moves.flatMap(({ events }) => events) };
  }

  return {
    take,
    peek: () => waiting[0],
    add(table) {
      if (skipsResult(last, table)) push(endOfDealBefore(table));
      push(table);
      last = { match: table.match, deal: table.view.deal, sawEnd: isOver(table.view) };
    },
    async finishedDeal(match, deal) {
      const finished = await endings.get(keyOf(match, deal));
      if (!finished) throw new Error('The table closed before it gave the finished deal.');
      return finished;
    },
  };
}
