import * as v from 'valibot';
import { isDay } from '../../daily/calendar.ts';
import { boardSummary } from '../../daily/summary.ts';
import { tableSummary } from '../../daily/table-summary.ts';
import type { BoardPlay } from '../../engine/board/types.ts';
import { dailyRecord, LEVELS } from '../../engine/table/notation.ts';
import type { TableRecord } from '../../engine/table/types.ts';
import type { GameRecord, Slot } from '../../games/types.ts';
import type { Verdict } from '../../store/backup/check.ts';
import type { AnyPlay } from '../../store/saves.ts';
import { CountSchema, MovesSchema } from '../../store/schemas.ts';
import { engine, isEngineError } from '../../worker/client.ts';

const board = engine('board');
const table = engine('table');

async function judgeBoard(play: BoardPlay): Promise<Verdict> {
  try {
    const { view } = await board.open(play);
    return view.over ? boardSummary(view) : 'unfinished';
  } catch (error) {
    if (isEngineError(error)) return 'illegal';
    throw error;
  }
}

async function judgeTable(record: TableRecord): Promise<Verdict> {
  const outcome = await table.check(record);
  if (!outcome.ok) return 'illegal';
  return outcome.state.over ? tableSummary(await table.view(record, 0)) : 'unfinished';
}

/** Replays a record from outside in the worker. */
export async function judgeRecord({ game, id, tight, moves }: GameRecord): Promise<Verdict> {
  if (game === 'table') return isDay(id) ? judgeTable(dailyRecord(id, moves)) : 'illegal';
  return judgeBoard({ mode: game, id, tight, moves, practice: true, settled: 0, undone: [] });
}

const boardPlaySchema = ({ game, id, practice }: Slot) =>
  v.object({
    mode: v.literal(game),
    id: v.literal(id),
    practice: v.literal(practice),
    tight: v.boolean(),
    moves: MovesSchema,
    settled: CountSchema,
    undone: MovesSchema,
  });

/** What the table's screen keeps beside the record, which the engine checks. */
const SeatingSchema = v.object({
  seats: v.array(v.object({ name: v.string(), level: v.nullable(v.picklist(LEVELS)) })),
  groups: v.array(v.array(v.array(v.string()))),
  aside: v.nullable(v.string()),
});

function isTablePlay({ id, practice }: Slot, play: TableRecord): boolean {
  // A daily game has one set-up.
  const fixed = practice ? { id } : dailyRecord(id, play.moves);
  const fits = Object.entries(fixed).every(([field, value]) => play[field as keyof TableRecord] === value);
  return fits && v.is(SeatingSchema, play) && play.seats.length === play.players;
}

/** Replays a saved game from outside, which must be the game that its slot names. */
export async function judgePlay(slot: Slot, play: AnyPlay): Promise<Verdict> {
  if (slot.game !== 'table')
    return v.is(boardPlaySchema(slot), play) ? judgeBoard(play as BoardPlay) : 'illegal';
  return isTablePlay(slot, play as TableRecord) ? judgeTable(play as TableRecord) : 'illegal';
}

/** Whether the opponent in a daily deal made the moves that this release's bot makes. */
export const hasTodaysOpponent = async ({ id, moves }: GameRecord): Promise<boolean> =>
  (await table.checkDaily(dailyRecord(id, moves))).ok;
