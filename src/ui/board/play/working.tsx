import './working.css';
import type { JSX } from 'preact';
import type { Meld, Working } from '../../../engine/board/types.ts';
import { boardWords } from '../../locales/en/board.ts';
import { number } from '../../locales/language.ts';

const FACTORS = ['length', 'flush', 'gold'] as const;

/** sum × length × flush × gold, leaving out whatever is ×1. `shown` factors are lit, for counting up. */
export function WorkingLine({
  working,
  shown = FACTORS.length,
}: {
  readonly working: Working & Partial<Pick<Meld, 'tiles' | 'uncountedGold'>>;
  readonly shown?: number;
}): JSX.Element {
  const { factors } = boardWords.value;
  const uncounted = working.uncountedGold?.map((place) => `×${working.tiles?.[place]?.[1]}`).join('');
  return (
    <span class="working" dir="ltr">
      <span>
        <b>{number(working.sum)}</b> <small>{factors.sum}</small>
      </span>
      {factorsOf(working).map((factor, place) => (
        <span key={factor} class={place < shown ? factor : 'to-come'}>
          <b>×{number(working[factor])}</b>{' '}
          {factor === 'gold' && uncounted ? (
            <>
              <s aria-hidden="true">{uncounted}</s>
              <small>{factors.highestGold}</small>
            </>
          ) : (
            <small>{factors[factor]}</small>
          )}
        </span>
      ))}
    </span>
  );
}

export const factorsOf = (working: Working): (typeof FACTORS)[number][] =>
  FACTORS.filter((factor) => working[factor] > 1);
