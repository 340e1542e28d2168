import './working.css';
import type { JSX } from 'preact';
import type { Meld, Working } from '../../../engine/board/types.ts';
import { boardWords } from '../../locales/en/board.ts';
import { number } from '../../locales/language.ts';

export const FACTORS = ['length', 'flush', 'gold'] as const;

/** From this multiplier up, a meld can score five figures. */
const STACKED_GOLD = 18;

/** sum × length × flush × gold, leaving out whatever is ×1. */
export function WorkingLine({
  working,
}: {
  readonly working: Working & Partial<Pick<Meld, 'tiles' | 'uncountedGold'>>;
}): JSX.Element {
  const { factors } = boardWords.value;
  const uncounted = working.uncountedGold?.map((place) => `×${working.tiles?.[place]?.[1]}`).join('');
  return (
    <span class={working.gold >= STACKED_GOLD ? 'working stacked' : 'working'} dir="ltr">
      <span>
        <b>{number(working.sum)}</b> <small>{factors.sum}</small>
      </span>
      {FACTORS.filter((factor) => working[factor] > 1).map((factor) => (
        <span key={factor} class={factor}>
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

/** What a banked meld scored, and how. */
export function BankedWorking({ meld }: { readonly meld: Meld }): JSX.Element {
  return (
    <div class="scoring">
      <WorkingLine working={meld} />
      <strong dir="ltr">+{number(meld.score)}</strong>
    </div>
  );
}
