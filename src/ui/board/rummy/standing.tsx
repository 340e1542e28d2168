import type { JSX } from 'preact';
import { boardWords } from '../../locales/en/board.ts';
import { number } from '../../locales/language.ts';
import { Score, Shifts } from '../play/figures.tsx';
import type { PlayProps } from '../play/props.ts';

/** The score, then the shifts left and what they would pay. */
export function RummyStanding({ controller }: PlayProps): JSX.Element {
  const words = boardWords.value;
  const { score, rummy, over } = controller.turn.value.view;
  const { shiftsLeft = 0, shiftPay = 0 } = rummy ?? {};
  const isPayToCome = shiftPay > 0 && !over;
  return (
    <>
      <Score class="lead" score={score} />
      <Shifts
        class="shifts"
        count={shiftsLeft}
        label={`${words.shiftsLeft(shiftsLeft)} ${words.theyPay(shiftPay)}`}
      >
        {isPayToCome && <small dir="ltr">+{number(shiftPay)}</small>}
      </Shifts>
    </>
  );
}
