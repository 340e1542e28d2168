import type { JSX } from 'preact';
import type { Slip } from '../../../engine/bots/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { BULB } from '../../kit/icons/basic.ts';
import { coachWords } from '../../locales/en/coach.ts';

interface SlipsProps {
  /** `undefined` while the coach is still looking. */
  readonly slips: readonly Slip[] | undefined;
  readonly step: number;
  readonly goTo: (step: number) => void;
}

/** A button to each move where the coach had a clearly better one. */
export function Slips({ slips, step, goTo }: SlipsProps): JSX.Element {
  const words = coachWords.value;
  return (
    <div class="slips">
      <p role="status">{slips ? (slips.length > 0 ? words.slips : words.noSlips) : words.reviewing}</p>
      {slips?.map(({ frame }) => (
        <Button
          key={frame}
          icon={BULB}
          label={words.moveNumber(frame)}
          aria-pressed={frame === step}
          onClick={() => goTo(frame)}
        />
      ))}
    </div>
  );
}
