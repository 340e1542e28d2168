import './search.css';
import type { JSX } from 'preact';
import { Button } from '../../kit/controls/button.tsx';
import { CLOSE, RESTART } from '../../kit/icons/basic.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { solverWords } from '../../locales/en/solver.ts';
import type { Job } from './job.ts';

interface ProgressProps {
  readonly job: Job<unknown>;
  readonly label: string;
  /** If there is more to do than run the job again. */
  readonly onRetry?: () => void;
}

/** A search under way, with a button to cancel it; once cancelled, the same button tries again. */
export function Progress({ job, label, onRetry = job.run }: ProgressProps): JSX.Element | null {
  const words = solverWords.value;
  const state = job.state.value;
  if (state === 'done') return null;
  const isRunning = state === 'running';
  return (
    <div class="search">
      <div>
        <span role="status">{isRunning ? label : words[state]}</span>
        {isRunning && <progress aria-label={label} value={job.share.value} />}
      </div>
      <Button
        bare
        icon={isRunning ? CLOSE : RESTART}
        label={isRunning ? shellWords.value.cancel : words.tryAgain}
        onClick={isRunning ? job.stop : onRetry}
      />
    </div>
  );
}
