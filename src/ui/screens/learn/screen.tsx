// One style sheet for all the tutorials, because they share most of it.
import '../../lessons/lesson.css';
import '../../lessons/pictures.css';
import '../../lessons/pointer.css';
import '../../lessons/stages.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { GAME_NAMES, type GameName } from '../../../games/types.ts';
import { stopOfferingTutorial } from '../../games/tutorial-offer.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { SKIP } from '../../kit/icons/playback.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { NotFoundPage } from '../../kit/page/dead-end.tsx';
import { markScreenReady } from '../../kit/page/first-screen.ts';
import { go, type ScreenProps } from '../../kit/page/navigation.ts';
import { Title } from '../../kit/page/page.tsx';
import { LessonCard, Ready } from '../../lessons/lesson.tsx';
import { Pointer } from '../../lessons/pointer.tsx';
import type { Tutorial } from '../../lessons/tutorial.ts';
import { learnWords } from '../../locales/en/learn.ts';
import { shellWords } from '../../locales/en/shell.ts';

type OpenTutorial = () => Promise<Tutorial>;

/** How each game is learnt: by a tutorial, or at another route. */
const WAYS_TO_LEARN: Readonly<Record<GameName, OpenTutorial | string>> = {
  mini: '#/course',
  twist: async () => (await import('../../lessons/board/rummy.tsx')).openTwistTutorial(),
  rummy: async () => (await import('../../lessons/board/rummy.tsx')).openTutorial(),
  maze: async () => (await import('../../lessons/board/maze.tsx')).openTutorial(),
  table: async () => (await import('../../lessons/table/table.tsx')).openTutorial(),
};

export default function LearnScreen({ path }: ScreenProps): JSX.Element {
  const game = GAME_NAMES.find((each) => each === path.join('/'));
  if (!game) return <NotFoundPage />;
  const way = WAYS_TO_LEARN[game];
  return typeof way === 'string' ? <Redirect to={way} /> : <Learning game={game} open={way} />;
}

function Redirect({ to }: { readonly to: string }): JSX.Element {
  useLayoutEffect(() => go(to, { replace: true }), [to]);
  return <main aria-busy="true" />;
}

function Learning({ game, open }: { readonly game: GameName; readonly open: OpenTutorial }): JSX.Element {
  const tutorial = useLoaded(open, [open]);
  useEffect(() => {
    if (!tutorial) return undefined;
    stopOfferingTutorial(game);
    markScreenReady();
    return tutorial.close;
  }, [tutorial]);
  if (!tutorial) return <main aria-busy="true" />;

  const words = learnWords.value;
  const progress = tutorial.walkthrough.progress.value;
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
