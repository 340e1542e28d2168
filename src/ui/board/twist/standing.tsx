import './standing.css';
import type { JSX } from 'preact';
import { boardWords } from '../../locales/en/board.ts';
import { Score, Shifts } from '../play/figures.tsx';
import type { PlayProps } from '../play/props.ts';

/** The score and the shifts left. Their pay is only spoken: the twist's picture has its room. */
export function TwistStanding({ controller }: PlayProps): JSX.Element {
  const words = boardWords.value;
  const { score, rummy } = controller.turn.value.view;
  const { shiftsLeft = 0, shiftPay = 0 } = rummy ?? {};
  const label = `${words.shiftsLeft(shiftsLeft)} ${words.theyPay(shiftPay)}`;
  return (
    <>
      <Score class="lead" score={score} />
      <Shifts class="shifts" count={shiftsLeft} label={label} />
    </>
  );
}
