import { findMelds } from '../../src/engine/board/find.ts';
import { judge, linksIn } from '../../src/engine/board/game.ts';
import { formatMove } from '../../src/engine/board/notation.ts';
import type { BoardPlay, BoardRecord, Mode } from '../../src/engine/board/types.ts';
import { stateOf } from '../../src/engine/modes/record.ts';
import { dailyRecord } from '../../src/engine/table/notation.ts';
import type { TableRecord } from '../../src/engine/table/types.ts';
import { boardSummary } from '../../src/games/board-summary.ts';
import { tableSummary } from '../../src/games/table-summary.ts';
import type { GameName, Slot } from '../../src/games/types.ts';
import * as board from '../../src/worker/board.ts';
import * as table from '../../src/worker/table.ts';

// Real games, played by the engine, for tests of what stores and shares them.

export const freshBoard = (mode: Mode, id: string, practice = false): BoardPlay => ({
  mode,
  id,
  tight: false,
  practice,
  moves: [],
  settled: 0,
  undone: [],
});

/** The best meld that would bank now, in the notation. */
export function bestBank(record: BoardRecord) {
  const game = stateOf(record);
  const melds = findMelds(game.board, linksIn(game), { enough: 200 }).filter(
    ({ path }) => !judge(game, path).refusal,
  );
  const [best] = melds.sort((a, b) => b.score - a.score);
  return best && formatMove({ kind: 'bank', path: best.path });
}

/** Banks what it can between a fixed round of shifts, and then finishes or gives up. */
function playBoard(mode: Mode, id: string, length: number) {
  let turn = board.open(freshBoard(mode, id));
  for (let step = 0; !turn.view.over; step++) {
    const shift = step % 2 ? `L${1 + (step % 11)}` : `D${'abcdefghi'[step % 9]}`;
    const move = step < length ? (step % 4 === 0 && bestBank(turn.play)) || shift : 'end';
    const outcome = board.act(turn.play, { kind: 'move', move });
    if (outcome.ok) turn = outcome.state;
  }
  return { play: turn.play, summary: boardSummary(turn.view) };
}

/** The medium bot plays both seats. */
function playTable(id: string) {
  let record: TableRecord = dailyRecord(id);
  for (let view = table.view(record, 0); view.winner === null; view = table.view(record, 0)) {
    const move = view.phase === 'deal-over' ? 'n' : table.botMove(record, 'medium');
    record = { ...record, moves: [...record.moves, move] };
  }
  const seats = [null, 'medium'].map((level) => ({ name: '', level }));
  return {
    play: { ...record, seats, groups: [[], []], aside: null },
    summary: tableSummary(table.view(record, 0)),
  };
}

/** A daily game, finished on its own day. */
export function played<Which extends GameName>(game: Which, id: string, length = 8) {
  return stored(game, id, game === 'table' ? playTable(id) : playBoard(game, id, length));
}

/** The same, for a board game that these moves finish. */
export function playedWith(mode: Mode, id: string, moves: readonly string[]) {
  const { play, view } = board.open({ ...freshBoard(mode, id), moves });
  return stored(mode, id, { play, summary: boardSummary(view) });
}

type Ending = ReturnType<typeof playTable | typeof playBoard>;

function stored<Which extends GameName>(game: Which, id: string, { play, summary }: Ending) {
  const slot: Slot = { game, id, practice: false };
  const save = { version: 1, revision: play.moves.length, begun: id, hints: 0, play, summary } as const;
  const result = { ...summary, version: 1, day: id, begun: id, hints: 0, moves: play.moves } as const;
  return {
    slot,
    play: play as Which extends 'table' ? TableRecord : BoardPlay,
    summary,
    result,
    record: { game, id, tight: false, moves: play.moves },
    /** What the database holds for it. */
    records: {
      [`daily/${game}/${id}`]: save,
      [`result/${game}/${id}`]: result,
      [`unindexed/result/${game}/${id}`]: `result/${game}/${id}`,
    },
  };
}
