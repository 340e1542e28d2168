import type { JSX } from 'preact';
import type { Slip } from '../../../engine/bots/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { BULB } from '../../kit/icons/basic.ts';
import { coachWords } from '../../locales/en/coach.ts';

interface SlipsProps {
  /** `undefined` while the coach is still looking. */
  readonly slips: readonly Slip[] | undefined;
  /** The replay's step for a move of the record. */
  readonly stepOf: (move: number) => number;
  readonly step: number;
  readonly goTo: (step: number) => void;
}

/** A button to each move where the coach had a clearly better one. */
export function Slips({ slips, stepOf, step, goTo }: SlipsProps): JSX.Element {
  const words = coachWords.value;
  return (
    <div class="slips">
      <p role="status">{slips ? (slips.length > 0 ? words.slips : words.noSlips) : words.reviewing}</p>
      {slips?.map(({ move }) => (
        <Button
          key={move}
          icon={BULB}
          label={words.moveNumber(stepOf(move))}
          aria-pressed={stepOf(move) === step}
          onClick={() => goTo(stepOf(move))}
        />
      ))}
    </div>
  );
}
