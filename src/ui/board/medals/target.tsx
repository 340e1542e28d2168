import '../search/search.css';
import './target.css';
import type { JSX } from 'preact';
import type { Medal, Targets } from '../../../engine/solver/types.ts';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { medalWords } from '../../locales/en/medals.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { number } from '../../locales/language.ts';
import { isExactPar, isForAnyWin, measureOf } from './ladder.ts';

interface TargetProps {
  readonly medal: Medal;
  /** Absent until they have been worked out. */
  readonly targets: Targets | undefined;
}

/** A medal and the figure that earns it. */
export function Target({ medal, targets }: TargetProps): JSX.Element {
  const { figure, label } = describe(medal, targets);
  return (
    <span class="target" role="img" aria-label={label} title={label}>
      <MedalBadge medal={medal} />
      <b dir="ltr">{figure}</b>
    </span>
  );
}

function describe(medal: Medal, targets: Targets | undefined): { figure: string; label: string } {
  const words = solverWords.value.target;
  const name = medalWords.value[medal];
  if (!targets) return { figure: '…', label: name };
  if (isForAnyWin(medal, targets)) return { figure: '∞', label: words.anyWin(name) };
  const measure = measureOf(targets);
  const figure = number(targets[medal]);
  const isAtMost = measure === 'shifts' && !isExactPar(medal, targets);
  return {
    figure: isAtMost ? `≤ ${figure}` : figure,
    label: words[measure](name, targets[medal]),
  };
}
