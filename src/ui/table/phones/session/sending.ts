import { writeTableMove } from '../../../../engine/table/notation.ts';
import type { TableMove } from '../../../../engine/table/types.ts';
import type { MoveRefusal, SeatedTable, TableClient } from '../../../../net/types.ts';
import type { ActionRefusal } from '../../session/position.ts';

/** How long the taps behind a move wait for the host's answer. The move itself stays on its way. */
const ANSWER_PATIENCE_MS = 3000;

function answerInTime(answer: Promise<MoveRefusal | null>): Promise<MoveRefusal | null> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ANSWER_PATIENCE_MS, 'move-pending');
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Makes a move as an answer to the table `seen`. Answers why the host has not taken it, or `null` if it has. */
export async function sendMove(
  client: TableClient,
  move: TableMove,
  seen: SeatedTable,
): Promise<ActionRefusal | null> {
  const refusal = await answerInTime(client.play(writeTableMove(move), seen));
  if (refusal === 'move-pending' || refusal === 'not-seated') return 'out-of-touch';
  return refusal === 'stale' ? 'not-your-turn' : refusal;
}
