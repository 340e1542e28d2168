import './scoring-guide.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Meld } from '../../../engine/board/types.ts';
import { STAR_PATH, SUIT_PATHS } from '../../kit/cards/faces.ts';
import { cardSymbol } from '../../kit/cards/symbol.tsx';
import { CARD } from '../../kit/icons/basic.ts';
import { boardWords } from '../../locales/en/board.ts';
import { number } from '../../locales/language.ts';

const LENGTHS = [
  ['4', 1.5],
  ['5', 2],
  ['6+', 3],
] as const;

interface ScoringGuideProps {
  readonly meld: Meld | null | undefined;
  /** Whether a flush can be banked. */
  readonly hasFlush?: boolean;
  readonly label?: string;
  /** Further rules, as `span`s. */
  readonly children?: ComponentChildren;
}

/** The multipliers at a glance. Those that the trace has earned light up. */
export function ScoringGuide({
  meld,
  hasFlush = true,
  label = boardWords.value.scoringGuide,
  children,
}: ScoringGuideProps): JSX.Element {
  const lit = (isEarned: boolean): string | undefined => (isEarned ? 'earned' : undefined);
  return (
    <div class="scoring-guide" dir="ltr" role="img" aria-label={label}>
      {LENGTHS.map(([squares, factor]) => (
        <span key={factor} class={lit(meld?.length === factor)}>
          {squares}
          {cardSymbol(CARD)}
          <b>×{number(factor)}</b>
        </span>
      ))}
      {hasFlush && (
        <span class={lit(meld?.flush === 2)}>
          {cardSymbol(SUIT_PATHS.H)}
          {cardSymbol(SUIT_PATHS.H)}
          {cardSymbol(SUIT_PATHS.H)}
          <b>×2</b>
        </span>
      )}
      <span>
        {cardSymbol(STAR_PATH)}
        <b>=7</b>
      </span>
      {children}
    </div>
  );
}
