import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../kit/controls/button.tsx';
import { SHIFTS } from '../../kit/icons/basic.ts';
import { boardWords } from '../../locales/en/board.ts';
import { number } from '../../locales/language.ts';
import { pointsToCome } from './points-to-come.ts';

/** Its figure climbs as a meld is counted, but `data-score` is true at once. */
export function Score({
  score,
  class: look,
}: {
  readonly score: number;
  readonly class: string;
}): JSX.Element {
  return (
    <p class={look} data-score={score}>
      <span class="unseen">{boardWords.value.score} </span>
      {number(score - (pointsToCome.value ?? 0))}
    </p>
  );
}

interface ShiftsProps {
  readonly count: number;
  readonly label: string;
  readonly class: string;
  readonly children?: ComponentChildren;
}

export function Shifts({ count, label, children, class: look }: ShiftsProps): JSX.Element {
  return (
    <p class={look} role="img" aria-label={label} title={label}>
      <Icon path={SHIFTS} />
      {number(count)}
      {children}
    </p>
  );
}
