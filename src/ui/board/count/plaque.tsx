import './plaque.css';
import type { JSX, RefObject } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Meld } from '../../../engine/board/types.ts';
import type { Medal } from '../../../engine/solver/types.ts';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { celebrate } from '../../kit/feedback/celebrate.ts';
import { type Cue, cue } from '../../kit/feedback/cue.ts';
import { boardWords } from '../../locales/en/board.ts';
import { medalWords } from '../../locales/en/medals.ts';
import { number } from '../../locales/language.ts';
import { FACTORS } from '../play/working.tsx';
import { type Beat, grandeurOf } from './beats.ts';
import { PLAQUE_SIZE, plaquePlaceBeside } from './plaque-place.ts';

/** Below this a meld is everyday, and gets no confetti. */
const WORTH_A_CHEER = 60;

interface PlaqueProps {
  readonly meld: Meld;
  /** Absent once every tile has been counted. */
  readonly beat: Beat | undefined;
}

/** Beside the meld: its points so far times its multiplier so far, and in the end its total. */
export function Plaque({ meld, beat }: PlaqueProps): JSX.Element {
  const { x, y } = useMemo(() => plaquePlaceBeside(meld.path), [meld]);
  const gridArea = `${y + 1} / ${x + 1} / span ${PLAQUE_SIZE.rows} / span ${PLAQUE_SIZE.columns}`;
  return (
    <div class="plaque" style={{ gridArea }}>
      {beat ? <SoFar {...beat} /> : <Total score={meld.score} />}
    </div>
  );
}

/** Each figure is keyed by its value, so that it leaps when it changes. */
function SoFar({ working, multiplier }: Beat): JSX.Element {
  const { factors } = boardWords.value;
  return (
    <div class="so-far">
      <p>
        <b key={`sum ${working.sum}`} class="points">
          {number(working.sum)}
        </b>
        {multiplier > 1 && (
          <b key={multiplier} class="multiplier">
            ×{number(multiplier)}
          </b>
        )}
      </p>
      <p>
        {FACTORS.filter((factor) => working[factor] > 1).map((factor) => (
          <small key={factor + working[factor]}>
            <b>×{number(working[factor])}</b>
            {factors[factor]}
          </small>
        ))}
      </p>
    </div>
  );
}

/** Answers the ref of the element from whose middle the confetti is thrown as it appears. */
function useCheer(sound: Cue, strength: number | null): RefObject<HTMLDivElement | null> {
  const source = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = source.current?.getBoundingClientRect();
    if (!box || strength === null) return;
    cue(sound);
    celebrate(strength, box.x + box.width / 2, box.y + box.height / 2);
  }, [sound, strength]);
  return source;
}

function Total({ score }: { readonly score: number }): JSX.Element {
  const source = useCheer('gate', score >= WORTH_A_CHEER ? grandeurOf(score) ** 2 : null);
  return (
    <div ref={source} class="meld-total">
      <strong>+{number(score)}</strong>
    </div>
  );
}

export function MedalMoment({ medal }: { readonly medal: Medal }): JSX.Element {
  const source = useCheer('win', 0.5);
  return (
    <div ref={source} class="medal-moment">
      <MedalBadge medal={medal} />
      <strong dir="auto">{medalWords.value[medal]}</strong>
    </div>
  );
}
