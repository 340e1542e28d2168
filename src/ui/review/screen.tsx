import type { JSX } from 'preact';
import type { Slot } from '../../daily/types.ts';
import type { Mode } from '../../engine/board/types.ts';
import { openSave } from '../../store/saves.ts';
import { NotFoundPage } from '../app/dead-ends.tsx';
import { GameRoute, routeOf } from '../app/game-route.tsx';
import type { ScreenProps } from '../app/route.ts';
import { freshPlay } from '../board/fresh.ts';
import { PLAY } from '../home/icons.ts';
import { reviewWords } from '../locales/en/review.ts';
import { Button } from '../shared/button.tsx';
import { Page } from '../shared/page.tsx';
import { useLoaded } from '../shared/use-loaded.ts';
import { mayShowLines } from '../solver/spoilers.ts';
import { createPlayback } from './playback.ts';
import { loadReel } from './reel.ts';
import { Review } from './review.tsx';
import { OPENINGS, type Opening } from './route.ts';

export default function ReviewScreen({ path: [first, mode, ...path] }: ScreenProps): JSX.Element {
  const opening = OPENINGS.find((name) => name === first);
  if (!opening || (mode !== 'rummy' && mode !== 'maze')) return <NotFoundPage />;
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
    const { play, summary } = (await openSave(slot, freshPlay(mode, slot))).current;
    if (!summary) return null;
    return { playback: createPlayback(await loadReel(play)), showsLines: await mayShowLines(slot) };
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
