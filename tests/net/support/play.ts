import { BOTS, decide, moveFor } from '../../../src/engine/bots/decide.ts';
import { writeTableMove } from '../../../src/engine/table/notation.ts';
import { seatViewOf } from '../../../src/engine/table/view.ts';
import type { SeatedTable, TableClient } from '../../../src/net/types.ts';
import type { Party } from './party.ts';
import type { World } from './simulation.ts';

/** What a fair player would do now, knowing only their own table. Those in odd seats rejoin a pool. */
export function chooseMove({ seat, view, undecided }: SeatedTable): string | null {
  if (!view || view.phase === 'match-over') return null;
  if (view.phase === 'deal-over') {
    const rejoins = undecided.includes(seat) && seat % 2 === 1;
    return writeTableMove(rejoins ? { kind: 'rejoin', seat } : { kind: 'next' });
  }
  if (view.turn !== seat) return null;
  const known = seatViewOf(view);
  return writeTableMove(moveFor(decide(BOTS.medium, known), known));
}

/**
 * Has everyone play until all of them see the match over. `between` is called whenever the host has saved more
 * moves, to make trouble. Throws if play stalls.
 */
export async function playOut(
  { host, guests, storage, referee }: Party,
  { until }: World,
  between: (count: number) => unknown = () => {},
): Promise<void> {
  const devices = [host, ...guests];
  const answeredAt = new WeakMap<TableClient, number>();
  const busy = new WeakSet<TableClient>();
  const failures: unknown[] = [];
  const savedCount = () => storage.table.record!.moves.length;
  const isOver = () => devices.every(({ client }) => client.table.value?.view?.phase === 'match-over');

  async function takeTurn(client: TableClient): Promise<void> {
    const seen = client.table.value;
    if (!seen || busy.has(client) || answeredAt.get(client) === seen.count) return;
    answeredAt.set(client, seen.count);
    const move = chooseMove(seen);
    if (!move) return;
    busy.add(client);
    const refusal = await client.play(move, seen);
    busy.delete(client);
    // A page that was closed never learns what became of its move.
    if (refusal !== 'not-seated') referee.checkAnswer(move, seen, refusal === null);
  }

  while (!isOver()) {
    const count = savedCount();
    await until(() => {
      for (const { client } of devices) takeTurn(client).catch((error) => failures.push(error));
      if (failures.length > 0) throw failures[0];
      if (host.client.fault.value) throw host.client.fault.value.cause;
      return isOver() || savedCount() > count;
    });
    if (!isOver()) await between(savedCount());
  }
}
