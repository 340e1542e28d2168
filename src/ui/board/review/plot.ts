import type { Frame } from '../../../engine/board/types.ts';

/** Rummy's scale starts here, and has a line at each tenfold rise. */
const FLOOR = 10;
const DECADES = [100, 1000, 10_000, 100_000];

/** Where moves and scores fall on the chart, in hundredths of its width and height from the top left. */
export interface Plot {
  readonly lastMove: number;
  readonly gridScores: readonly number[];
  across(move: number): number;
  down(score: number): number;
}

/** A scale that holds all the frames. Rummy's is logarithmic, since one meld can be worth a thousand others. */
export function plotFor(...games: readonly (readonly Frame[])[]): Plot {
  const views = games.flat().map(({ view }) => view);
  const scores = views.map(({ score }) => score);
  const isMaze = views.some(({ maze }) => maze);
  const [least, most] = [isMaze ? Math.min(...scores) : FLOOR, Math.max(100, ...scores)];
  const height = (score: number): number =>
    isMaze ? score - least : Math.log(Math.max(score, least) / least);
  const lastMove = Math.max(1, ...games.map((frames) => frames.length - 1));
  return {
    lastMove,
    gridScores: isMaze ? [...new Set([least, most])] : DECADES.filter((score) => score <= most).slice(-3),
    across: (move) => (100 * move) / lastMove,
    down: (score) => 100 - (100 * height(score)) / (height(most) || 1),
  };
}
