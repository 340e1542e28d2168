import type { BoardView } from '../engine/board/types.ts';
import type { BoardSummary } from './types.ts';

export function boardSummary({ score, shifts, rules, melds, maze, mini, over }: BoardView): BoardSummary {
  const won = over === 'won';
  if (maze) return { game: 'maze', score, shifts, gates: maze.opened, won };
  if (mini) return { game: 'mini', score: won ? shifts - mini.par : 0, shifts, par: mini.par, cleared: won };
  const [best] = melds.toSorted((a, b) => b.score - a.score);
  const scored = {
    score,
    shifts,
    meldScores: melds.map((meld) => meld.score),
    bestMeld: best ? { tiles: best.tiles, score: best.score } : null,
  };
  if (rules === 'twist') return { game: 'twist', ...scored };
  return { game: 'rummy', tight: rules === 'rummy-tight', ...scored };
}
