import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { solverWords } from '../../locales/en/solver.ts';
import type { PlayProps } from '../play/props.ts';
import { storeMedal } from './awards.ts';
import { medalAhead } from './ladder.ts';
import { Target } from './target.tsx';
import { targetsJob } from './targets.ts';

interface NextTargetProps extends PlayProps {
  /** In place of the score so far. */
  readonly score?: number;
}

/** The medal to play for. It runs the search for the targets. */
export default function NextTarget({ controller, score }: NextTargetProps): JSX.Element | null {
  const { play, view } = controller.turn.value;
  const job = targetsJob(play);
  const targets = job.answer.value;

  useLayoutEffect(() => {
    void job.run();
    return () => {
      // A finished game still needs its targets, for its medal.
      if (!controller.turn.peek().view.over) job.stop();
    };
  }, [job, controller]);

  // The last move stays on show for a while, and the player may leave before the result.
  useLayoutEffect(() => {
    if (view.over && !play.practice) storeMedal(play);
  }, [view.over, play]);

  if (!targets) {
    return job.state.value === 'running' ? (
      <div class="next-target">
        <progress aria-label={solverWords.value.findingTargets} value={job.share.value} />
      </div>
    ) : null;
  }
  const medal = medalAhead(targets, { ...view, score: score ?? view.score });
  if (!medal) return null;
  return (
    <div key={medal} class="next-target">
      <Target medal={medal} targets={targets} />
    </div>
  );
}
