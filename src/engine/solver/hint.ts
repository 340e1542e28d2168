import { type Game, shiftsLeft, UNSPENT_SHIFT_PAY } from '../board/game.ts';
import type { Move } from '../board/types.ts';
import { ARROWS, isRedundant } from './cells.ts';
import { rummyFinder } from './finder.ts';
import { cameFrom, checked } from './line.ts';
import { type Effort, shortestWin } from './par.ts';
import type { Search } from './search.ts';
import { movesOf, type Sketch, sketchOf, withBank, withShift } from './sketch.ts';
import type { Hint } from './types.ts';

const MOST_RUMMY_SHIFTS = 2;

/** Each further shift must make the meld this much better, so that following hints soon comes to a bank. */
const WORTH_A_SHIFT = 1.5;

/** Less than for par, since a player is waiting: enough to rule out every line of three shifts. */
const MAZE_EFFORT: Effort = { widths: [30, 300], steps: 30_000_000 };

/** `null` once the game is over, or if the search finds nothing to go for. */
export function* hintFor(game: Game): Search<Hint | null> {
  if (game.over) return null;
  const plan = game.maze ? ((yield* shortestWin(game, MAZE_EFFORT))?.moves ?? []) : yield* goodMeld(game);
  const moves = plan.slice(0, plan.findIndex(({ kind }) => kind === 'bank') + 1);
  if (moves.length === 0) return null;

  const { line, game: after } = checked(game, moves);
  const meld = after.melds.at(-1)!;
  const look = meld.path.map((end) =>
    moves.reduceRight((square, move) => cameFrom(square, move, game.board), end),
  );
  return { look, shifts: line.slice(0, -1), meld };
}

/** The shifts, if any, and then the bank. */
function* goodMeld(game: Game): Search<Move[]> {
  const finder = rummyFinder(game);
  const mostShifts = Math.min(MOST_RUMMY_SHIFTS, shiftsLeft(game));
  let layer = [sketchOf(game.board, finder)];
  let best: Sketch | undefined;
  let toBeat = 0;
  for (let shifts = 0; ; shifts++) {
    for (const sketch of layer) {
      const [meld] = sketch.melds;
      const gain = (meld?.score ?? 0) - shifts * UNSPENT_SHIFT_PAY;
      if (meld && gain > toBeat) [best, toBeat] = [withBank(sketch, meld), gain];
    }
    if (shifts === mostShifts) return movesOf(best?.trail ?? null);
    yield shifts / mostShifts;
    toBeat *= WORTH_A_SHIFT;
    layer = layer.flatMap((sketch) =>
      ARROWS.flatMap((arrow) =>
        isRedundant(sketch.arrow, arrow) ? [] : (withShift(sketch, arrow, finder) ?? []),
      ),
    );
  }
}
