import type { Plot } from '../../kit/controls/scrubber.tsx';
import { BOARD_MODES } from '../modes/registry.ts';
import { chartedFigure } from './headway.ts';
import type { Timeline } from './playback.ts';

/** A plot that holds a game, and the lines that branch from it. */
export function plotFor(game: Timeline, ...branches: readonly Timeline[]): Plot {
  const timelines = [game, ...branches];
  const scores = timelines.flatMap(({ frames }) => frames.map(({ view }) => chartedFigure(view)));
  const { gridScores, height } = BOARD_MODES[game.record.mode].chartScale(scores);
  const lastMove = Math.max(1, ...timelines.map(({ frames }) => frames.length - 1));
  return {
    lastMove,
    gridScores,
    across: (move) => (100 * move) / lastMove,
    down: (score) => 100 * (1 - height(score)),
  };
}
