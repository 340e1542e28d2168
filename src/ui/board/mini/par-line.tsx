import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { reducedMotion } from '../../kit/styles/appearance.ts';
import { reviewWords } from '../../locales/en/review.ts';
import { solverWords } from '../../locales/en/solver.ts';
import type { ResultProps } from '../game/result.tsx';
import { mayShowLines } from '../medals/spoilers.ts';
import { targetsJob } from '../medals/targets.ts';
import { createPlayback, type Playback } from '../review/playback.ts';
import { sayMove } from '../review/speech.ts';
import { loadTimeline } from '../review/timeline.ts';
import { ReplayedBoard, Transport } from '../review/viewer.tsx';

/** For a player who gave up: a line at par, which plays by itself the first time. */
export function ParLine({ slot, controller, hasJustEnded }: ResultProps): JSX.Element {
  const { play } = controller.turn.value;
  const moves = targetsJob(play).answer.value?.crownLine;
  const mayShow = useLoaded(() => mayShowLines(slot), [slot]);
  const playback = useLoaded(
    async () => (moves && mayShow ? createPlayback(await loadTimeline({ ...play, moves })) : undefined),
    [moves, mayShow],
  );

  useEffect(() => {
    if (hasJustEnded && !reducedMotion.peek()) playback?.play();
    return playback?.pause;
  }, [playback, hasJustEnded]);

  if (mayShow === false) return <p class="panel">{reviewWords.value.noSpoilers}</p>;
  return (
    <section class="panel par-line">
      <h2>{solverWords.value.parLine}</h2>
      {playback && <Player playback={playback} />}
    </section>
  );
}

function Player({ playback }: { readonly playback: Playback }): JSX.Element {
  return (
    <>
      <p class="muted">{sayMove(playback.frame.value)}</p>
      <ReplayedBoard playback={playback} />
      <Transport playback={playback} />
    </>
  );
}
