import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Meld } from '../../../engine/board/types.ts';
import { celebrate } from '../../kit/feedback/celebrate.ts';
import { cue } from '../../kit/feedback/cue.ts';
import { reducedMotion } from '../../kit/styles/appearance.ts';
import { number } from '../../locales/language.ts';
import { factorsOf, WorkingLine } from './working.tsx';

const BEAT_MS = 260;
/** Below this a meld is everyday, and gets no confetti. Each tenfold rise above it adds a quarter. */
const WORTH_A_CHEER = 60;

/** A banked meld's score, growing through its multipliers one by one. */
export default function CountUp({ meld }: { readonly meld: Meld }): JSX.Element {
  const factors = factorsOf(meld);
  const [shown, setShown] = useState(reducedMotion.peek() ? factors.length : 0);
  const total = useRef<HTMLElement>(null);
  const isDone = shown >= factors.length;

  useEffect(() => {
    if (shown > 0) cue('tick', 4 + 2 * shown);
    if (isDone && meld.score >= WORTH_A_CHEER) {
      const { x = 0, y = 0 } = total.current?.getBoundingClientRect() ?? {};
      celebrate(0.05 + Math.log10(meld.score / WORTH_A_CHEER) / 4, x, y);
    }
    const timer = isDone ? undefined : setTimeout(() => setShown(shown + 1), BEAT_MS);
    return () => clearTimeout(timer);
  }, [shown, isDone, meld]);

  const soFar = factors.slice(0, shown).reduce((product, factor) => product * meld[factor], meld.sum);
  return (
    <div class="scoring">
      <WorkingLine working={meld} shown={shown} />
      <strong key={shown} ref={total} dir="ltr">
        +{number(isDone ? meld.score : Math.round(soFar))}
      </strong>
    </div>
  );
}
