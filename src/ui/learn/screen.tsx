// One style sheet for all three, because they share most of it.
import './lesson.css';
import './pictures.css';
import './pointer.css';
import './stages.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GAMES, type Game } from '../../daily/types.ts';
import { NotFoundPage } from '../app/dead-ends.tsx';
import { settle } from '../app/idle.ts';
import { go, type ScreenProps } from '../app/route.ts';
import { learnWords } from '../locales/en/learn.ts';
import { shellWords } from '../locales/en/shell.ts';
import { Button } from '../shared/button.tsx';
import { Title } from '../shared/page.tsx';
import { stopOfferingTutorial } from '../shared/tutorial-offer.tsx';
import { useLoaded } from '../shared/use-loaded.ts';
import { LessonCard, Ready } from './lesson.tsx';
import { Pointer } from './pointer.tsx';

const SKIP = 'M5 5v14l10-7zm14 0v14';

const TUTORIALS = {
  rummy: () => import('./board/rummy.tsx'),
  maze: () => import('./board/maze.tsx'),
  table: () => import('./table/table.tsx'),
};

export default function LearnScreen({ path }: ScreenProps): JSX.Element {
  const game = GAMES.find((each) => each === path.join('/'));
  return game ? <Learning game={game} /> : <NotFoundPage />;
}

function Learning({ game }: { readonly game: Game }): JSX.Element {
  const tutorial = useLoaded(async () => (await TUTORIALS[game]()).openTutorial(), [game]);
  useEffect(() => {
    if (!tutorial) return undefined;
    stopOfferingTutorial(game);
    settle();
    return tutorial.close;
  }, [tutorial]);
  if (!tutorial) return <main aria-busy="true" />;

  const words = learnWords.value;
  const progress = tutorial.course.progress.value;
  const lessons = tutorial.lessons();
  const lesson = lessons[progress.place];
  // Back then leads to where the player came from, not into the tutorial again.
  const play = (): void => go(`#/${game}`, { replace: true });
  if (!lesson) return <Ready lessons={lessons} onPlay={play} />;
  return (
    <div class="tutorial" data-topic={lesson.topic}>
      <tutorial.Stage
        title={<Title title={words.title(shellWords.value.games[game])} />}
        skip={<Button bare icon={SKIP} class="mirrored" label={words.skip} onClick={play} />}
        card={<LessonCard lessons={lessons} {...progress} />}
      />
      {!progress.isPassed && <Pointer {...lesson} />}
    </div>
  );
}
