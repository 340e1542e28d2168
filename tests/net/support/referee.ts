import assert from 'node:assert/strict';
import { applyMove, type Match, startMatch } from '../../../src/engine/table/match.ts';
import { isDealMove, readTableMove } from '../../../src/engine/table/notation.ts';
import { eventsOf, tableView } from '../../../src/engine/table/view.ts';
import type { HostedTable, SeatedTable } from '../../../src/net/types.ts';

interface Saved {
  readonly moves: string[];
  /** Before each move, and after the last. */
  readonly states: Match[];
}

/** Plays what the host saves through the rules again, and holds every device to that. */
export function createReferee() {
  const matches = new Map<number, Saved>();
  const tally = { saved: 0, accepted: 0, views: 0 };

  return {
    tally,

    checkSave({ match, record }: HostedTable): void {
      if (!record) return;
      const { moves, states } = matches.get(match) ?? { moves: [], states: [startMatch(record)] };
      matches.set(match, { moves, states });
      assert.deepEqual(record.moves.slice(0, moves.length), moves, 'a saved move was lost');
      for (const move of record.moves.slice(moves.length)) {
        const outcome = applyMove(states.at(-1)!, readTableMove(move));
        assert(outcome.ok, `the illegal move ${move} was saved`);
        moves.push(move);
        states.push(outcome.state);
        tally.saved++;
      }
    },

    checkShown({ match, count, seat, view, events }: SeatedTable, before: SeatedTable | null): void {
      if (!view) return;
      const { moves, states } = matches.get(match)!;
      const state = states[count];
      assert(state, 'a move was shown before it was saved');
      assert(!before || before.match < match || before.count <= count, 'the table went back');
      assert.deepEqual(view, tableView(state, seat));
      const isNextMove = before?.match === match && before.count + 1 === count;
      if (events.length > 0) {
        assert(isNextMove, 'a move was told twice or out of turn');
        assert.deepEqual(events, eventsOf(states[count - 1]!, readTableMove(moves[count - 1]!), state, seat));
      }
      tally.views++;
    },

    /** Between deals several people decide at once, so only a move within a deal has one right place. */
    checkAnswer(move: string, { match, count }: SeatedTable, isAccepted: boolean): void {
      const { moves } = matches.get(match)!;
      const made = readTableMove(move);
      if (made.kind === 'next') return;
      const isKept = isDealMove(made) ? moves[count] === move : moves.includes(move, count);
      assert.equal(isAccepted, isKept, `the answer to move ${count} was not the truth`);
      if (isAccepted) tally.accepted++;
    },
  };
}
