import './name.css';
import type { JSX } from 'preact';
import { tableWords } from '../../locales/en/table.ts';
import { seatName } from '../session/names.ts';
import type { SeatProps } from './avatar.tsx';
import { breakable } from './lettering.ts';

/** A seat's whole name, on two lines where one is too short. A screen reader also hears what a bot's face shows. */
export function SeatName({ seats, seat }: SeatProps): JSX.Element {
  const level = seats[seat]?.level;
  return (
    <>
      <span class="seat-name" dir="auto">
        {breakable(seatName(seats, seat))}
      </span>
      {level && <span class="unseen"> {tableWords.value.botLevels[level]}</span>}
    </>
  );
}
