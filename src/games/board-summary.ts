import type { BoardView } from '../engine/board/types.ts';
import type { MazeSummary, RummySummary } from './types.ts';

export function boardSummary({
  score,
  shifts,
  rules,
  melds,
  maze,
  over,
}: BoardView): RummySummary | MazeSummary {
  if (maze) return { game: 'maze', score, shifts, gates: maze.opened, won: over === 'won' };
  const [best] = melds.toSorted((a, b) => b.score - a.score);
  return {
    game: 'rummy',
    score,
    shifts,
    tight: rules === 'rummy-tight',
    meldScores: melds.map((meld) => meld.score),
    bestMeld: best ? { tiles: best.tiles, score: best.score } : null,
  };
}
