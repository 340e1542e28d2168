import type { ComponentType } from 'preact';
import type { GameName } from '../../games/types.ts';
import { NotFoundPage } from '../kit/page/dead-end.tsx';
import type { ScreenProps } from '../kit/page/navigation.ts';

type LoadScreen = () => Promise<{ default: ComponentType<ScreenProps> }>;

/** `#/GAME`, `#/GAME/ID` and `#/GAME/ID/practice`. */
const GAME_ROUTES: Readonly<Record<GameName, LoadScreen>> = {
  rummy: () => import('../board/rummy/screen.tsx'),
  mini: () => import('../board/mini/screen.tsx'),
  twist: () => import('../board/twist/screen.tsx'),
  maze: () => import('../board/maze/screen.tsx'),
  table: () => import('../table/game/screen.tsx'),
};

const loadPhones: LoadScreen = () => import('../table/phones/screens/screen.tsx');

/** Every screen, by the first part of its route. Routes are public: add to them, and never rename one. */
const ROUTES: ReadonlyMap<string, LoadScreen> = new Map(
  Object.entries<LoadScreen>({
    ...GAME_ROUTES,
    home: () => import('../screens/home/screen.tsx'),
    match: () => import('../table/setup/screen.tsx'),
    phones: loadPhones,
    join: loadPhones,
    review: () => import('../board/review/screen.tsx'),
    learn: () => import('../screens/learn/screen.tsx'),
    course: () => import('../screens/course/screen.tsx'),
    help: () => import('../screens/help/screen.tsx'),
    s: () => import('../screens/friend/screen.tsx'),
    league: () => import('../screens/league/screen.tsx'),
    stats: () => import('../screens/statistics/screen.tsx'),
    archive: () => import('../screens/archive/screen.tsx'),
    settings: () => import('../screens/settings/screen.tsx'),
    backup: () => import('../screens/backup/screen.tsx'),
    install: () => import('../screens/install/screen.tsx'),
    reminder: () => import('../screens/reminder/screen.tsx'),
  }),
);

export async function loadScreen(screen: string): ReturnType<LoadScreen> {
  const load = ROUTES.get(screen);
  return load ? load() : { default: NotFoundPage };
}
