import type { JSX } from 'preact';
import type { Mode } from '../../../engine/board/types.ts';
import { freshBoardPlay } from '../../../games/board-play.ts';
import type { Slot } from '../../../games/types.ts';
import { openSave } from '../../../store/saves.ts';
import { GameRoute, routeOf } from '../../games/game-route.tsx';
import { OPENINGS, type Opening } from '../../games/review-route.ts';
import { Button } from '../../kit/controls/button.tsx';
import { PLAY } from '../../kit/icons/pages.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { NotFoundPage } from '../../kit/page/dead-end.tsx';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { reviewWords } from '../../locales/en/review.ts';
import { mayShowLines } from '../medals/spoilers.ts';
import { isBoardMode } from '../modes/registry.ts';
import { createPlayback } from './playback.ts';
import { Review } from './review.tsx';
import { loadTimeline } from './timeline.ts';

export default function ReviewScreen({ path: [first, mode = '', ...path] }: ScreenProps): JSX.Element {
  const opening = OPENINGS.find((name) => name === first);
  if (!opening || !isBoardMode(mode)) return <NotFoundPage />;
  return (
    <GameRoute game={mode} path={path}>
      {(slot) => <SavedGame mode={mode} slot={slot} opening={opening} />}
    </GameRoute>
  );
}

interface SavedGameProps {
  readonly mode: Mode;
  readonly slot: Slot;
  readonly opening: Opening;
}

function SavedGame({ mode, slot, opening }: SavedGameProps): JSX.Element {
  const words = reviewWords.value;
  const finished = useLoaded(async () => {
    const { play, summary } = (await openSave(slot, freshBoardPlay(mode, slot))).current;
    if (!summary) return null;
    return { playback: createPlayback(await loadTimeline(play)), showsLines: await mayShowLines(slot) };
  }, [mode, slot]);

  if (finished === undefined) return <main aria-busy="true" />;
  if (finished) return <Review slot={slot} opening={opening} {...finished} />;
  return (
    <Page title={words.unfinished}>
      <section class="panel stack">
        <p>{words.unfinishedWhy}</p>
        <Button primary icon={PLAY} label={words.toGame} href={routeOf(slot)} />
      </section>
    </Page>
  );
}
