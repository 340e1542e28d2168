import type { JSX } from 'preact';
import type { PlayProps } from '../board/props.ts';
import { Score, Shifts } from '../board/top.tsx';
import { boardWords } from '../locales/en/board.ts';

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
