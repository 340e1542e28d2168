import '../search/search.css';
import './target.css';
import type { JSX } from 'preact';
import type { Medal, Targets } from '../../../engine/solver/types.ts';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { medalWords } from '../../locales/en/medals.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { number } from '../../locales/language.ts';
import { measureOf } from './ladder.ts';

interface TargetProps {
  readonly medal: Medal;
  /** Absent until they have been worked out. */
  readonly targets: Targets | undefined;
}

/** A medal and the figure that earns it. */
export function Target({ medal, targets }: TargetProps): JSX.Element {
  const name = medalWords.value[medal];
  const label = targets ? solverWords.value.target[measureOf(targets)](name, targets[medal]) : name;
  return (
    <span class="target" role="img" aria-label={label} title={label}>
      <MedalBadge medal={medal} />
      <b dir="ltr">
        {targets && measureOf(targets) === 'shifts' && '≤ '}
        {targets ? number(targets[medal]) : '…'}
      </b>
    </span>
  );
}
