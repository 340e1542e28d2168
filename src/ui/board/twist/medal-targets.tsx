import './medal-targets.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BoardSetup } from '../../../engine/board/types.ts';
import { MEDALS } from '../../../games/types.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { Target } from '../medals/target.tsx';
import { targetsJob } from '../medals/targets.ts';

/** All four medals. Each has its room before its figure is known, so nothing moves when they arrive. */
export function MedalTargets({ setup }: { readonly setup: BoardSetup }): JSX.Element {
  const job = targetsJob(setup);
  // The medal bar shares the search, and stops it when the player leaves.
  useLayoutEffect(() => void job.run(), [job]);
  return (
    <ul class="medal-targets" aria-label={solverWords.value.targets}>
      {MEDALS.map((medal) => (
        <li key={medal}>
          <Target medal={medal} targets={job.answer.value} />
        </li>
      ))}
    </ul>
  );
}
