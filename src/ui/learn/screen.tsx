import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { changeSettings, settings } from '../../store/settings.ts';
import { NotFoundPage } from '../app/dead-ends.tsx';
import type { ScreenProps } from '../app/route.ts';
import { lazy } from '../shared/lazy.tsx';

const TUTORIALS = {
  rummy: lazy(() => import('./board/rummy.tsx')),
  maze: lazy(() => import('./board/maze.tsx')),
};

export default function LearnScreen({ path }: ScreenProps): JSX.Element {
  const game = (['rummy', 'maze'] as const).find((each) => each === path.join('/'));
  useEffect(() => {
    const { tutorialsOffered } = settings.peek();
    if (game && !tutorialsOffered.includes(game)) {
      changeSettings({ tutorialsOffered: [...tutorialsOffered, game] });
    }
  }, [game]);
  if (!game) return <NotFoundPage />;
  const Tutorial = TUTORIALS[game];
  return <Tutorial />;
}
