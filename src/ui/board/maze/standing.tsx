import type { JSX } from 'preact';
import { boardWords } from '../../locales/en/board.ts';
import { Score, Shifts } from '../play/figures.tsx';
import type { PlayProps } from '../play/props.ts';

/** The shifts used lead, with the running score beside them. */
export function MazeStanding({ controller }: PlayProps): JSX.Element {
  const { score, shifts } = controller.turn.value.view;
  return (
    <>
      <Shifts class="lead" count={shifts} label={boardWords.value.shiftsUsed(shifts)} />
      <Score class="muted" score={score} />
    </>
  );
}
