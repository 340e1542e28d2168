import type { GameName, SummaryOf } from '../../games/types.ts';
import type { GameUi } from './entry.ts';
import { maze } from './maze.tsx';
import { mini } from './mini.tsx';
import { rummy } from './rummy.tsx';
import { table } from './table.tsx';
import { twist } from './twist.tsx';

export const GAME_UI: Readonly<Record<GameName, GameUi>> = { mini, rummy, twist, maze, table } satisfies {
  [Name in GameName]: GameUi<SummaryOf<Name>>;
};
