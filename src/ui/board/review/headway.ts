import type { BoardView } from '../../../engine/board/types.ts';
import { boardWords } from '../../locales/en/board.ts';
import type { Headway } from '../modes/entry.ts';
import { BOARD_MODES } from '../modes/registry.ts';

const SCORE: Headway = {
  figureOf: ({ score }) => score,
  say: ({ score }) => boardWords.value.scoreIs(score),
};

const headwayIn = ({ mode }: BoardView): Headway => BOARD_MODES[mode].headway ?? SCORE;

export const hasScore = (view: BoardView): boolean => headwayIn(view) === SCORE;

/** The score, or what stands for it in a game that has none. */
export const chartedFigure = (view: BoardView): number => headwayIn(view).figureOf(view);

export const sayHeadway = (view: BoardView): string => headwayIn(view).say(view);
