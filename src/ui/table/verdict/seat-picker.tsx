import type { JSX } from 'preact';
import type { SeatedPlayer } from '../../../games/table-play.ts';
import { Avatar } from '../seats/avatar.tsx';
import { seatName } from '../session/names.ts';

interface SeatPickerProps {
  readonly seats: readonly SeatedPlayer[];
  readonly options: readonly number[];
  readonly chosen: number;
  readonly onChoose: (seat: number) => void;
}

/** For people who share a device: whose play the verdict is on. */
export function SeatPicker({ seats, options, chosen, onChoose }: SeatPickerProps): JSX.Element {
  return (
    <div class="choices seat-picker">
      {options.map((seat) => (
        <button
          key={seat}
          type="button"
          class="button"
          aria-pressed={seat === chosen}
          onClick={() => onChoose(seat)}
        >
          <Avatar seats={seats} seat={seat} />
          <bdi>{seatName(seats, seat)}</bdi>
        </button>
      ))}
    </div>
  );
}
