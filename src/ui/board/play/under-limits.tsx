import './under-limits.css';
import type { JSX } from 'preact';
import type { Limits, Meld, Refusal } from '../../../engine/board/types.ts';
import { STAR_PATH } from '../../kit/cards/faces.ts';
import { cardSymbol } from '../../kit/cards/symbol.tsx';
import { limitWords } from '../../locales/en/limits.ts';
import { number } from '../../locales/language.ts';
import { FOR_POINTS, type GuideProps, type Presentation } from './presentation.ts';
import { ScoringGuide } from './scoring-guide.tsx';
import { sentences } from './speech.ts';

const sayUncountedGold = (meld: Meld | null): string =>
  meld?.uncountedGold.length ? limitWords.value.highestGold : '';

/** A refusal by one of the limits, in words. */
function sayLimit(refusal: Refusal | null, { mostStandIns }: Limits): string | undefined {
  const words = limitWords.value;
  const known: Partial<Record<Refusal, string>> = {
    ...words.refusals,
    'too-many-stand-ins': words.mostStandIns(mostStandIns),
  };
  return refusal ? known[refusal] : undefined;
}

export function sayScoring({ meldsAllowed, goldStacks, mostStandIns }: Limits): string {
  const words = limitWords.value;
  return sentences(
    words.lengths,
    meldsAllowed !== 'sets' && words.flush,
    words.standIn,
    mostStandIns < Infinity && words.mostStandIns(mostStandIns),
    !goldStacks && words.highestGold,
  );
}

function Guide({ meld, limits }: GuideProps): JSX.Element {
  return (
    <ScoringGuide meld={meld} hasFlush={limits.meldsAllowed !== 'sets'} label={sayScoring(limits)}>
      {limits.mostStandIns < Infinity && (
        <span>
          {cardSymbol(STAR_PATH)}
          <b>≤{number(limits.mostStandIns)}</b>
        </span>
      )}
      {!limits.goldStacks && (
        <span class={meld?.uncountedGold.length ? 'earned' : undefined}>
          <b>×3</b>
          <s>×2</s>
        </span>
      )}
    </ScoringGuide>
  );
}

/** For a game that is played for points with rocks, or with limits on its gold, its melds or its arrows. */
export const UNDER_LIMITS: Presentation = {
  ...FOR_POINTS,
  Guide,
  sayProspect: (check, view) =>
    sayLimit(check.refusal, view.limits) ??
    sentences(FOR_POINTS.sayProspect(check, view), sayUncountedGold(check.meld)),
  sayBanked: (meld, view) => sentences(FOR_POINTS.sayBanked(meld, view), sayUncountedGold(meld)),
  sayRefusal(refusal, view, path = []) {
    const isRock = refusal === 'square-is-locked' && path.some((square) => view.rocks.includes(square));
    if (isRock) return limitWords.value.rock;
    return sayLimit(refusal, view.limits) ?? FOR_POINTS.sayRefusal(refusal, view);
  },
};
