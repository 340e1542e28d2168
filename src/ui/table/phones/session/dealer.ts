import { today } from '../../../../daily/calendar.ts';
import type { TableRecord, TableView } from '../../../../engine/table/types.ts';
import type { TablePlay } from '../../../../games/table-play.ts';
import { tableSummary } from '../../../../games/table-summary.ts';
import type { HostedSeat, TableDealer } from '../../../../net/types.ts';
import type { ClaimedTable, FinishedMatch, TableChange } from '../../../../store/phone-tables.ts';
import { engine } from '../../../../worker/client.ts';
import { pauseFor } from '../../session/pace.ts';
import { playersAt } from './seats.ts';

/** What Home lists of a table. */
export function listing(seats: readonly { readonly name: string }[], view: TableView | null): TableChange {
  const names = seats.map(({ name }) => name).filter(Boolean);
  if (!view) return { names, stage: 'lobby' };
  return { names, stage: view.phase === 'match-over' ? 'over' : 'playing' };
}

/** Once a match is over its secret hides nothing, so it is kept as any other match is: without the keys. */
function finishedMatch(record: TableRecord, hosted: readonly HostedSeat[], view: TableView): FinishedMatch {
  const seats = hosted.map(({ name, level }) => ({ name, level }));
  const play: TablePlay = { ...record, seats, groups: [], aside: null };
  return {
    slot: { game: 'table', id: record.id, practice: true },
    save: { version: 1, revision: 1, begun: today(), hints: 0, play, summary: tableSummary(view) },
  };
}

/** This device's worker and storage, as the host's protocol uses them. */
export function dealerFor(claimed: ClaimedTable): TableDealer {
  return {
    engine: engine('dealer'),
    save(table, view) {
      const { record, seats } = table;
      const finished =
        record && view?.phase === 'match-over' ? finishedMatch(record, seats, view) : undefined;
      return claimed.write({ kept: table, ...listing(seats, view) }, finished);
    },
    botPause: (table) => (table.view ? pauseFor({ view: table.view, seats: playersAt(table) }) : 0),
  };
}
