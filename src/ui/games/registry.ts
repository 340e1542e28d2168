import type { GameName, SummaryOf } from '../../games/types.ts';
import type { GameUi } from './entry.ts';
import { maze } from './maze.tsx';
import { rummy } from './rummy.tsx';
import { table } from './table.tsx';

export const GAME_UI: Readonly<Record<GameName, GameUi>> = { rummy, maze, table } satisfies {
  [Name in GameName]: GameUi<SummaryOf<Name>>;
};
