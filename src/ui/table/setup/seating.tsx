import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LEVELS, PLAYER_COUNTS } from '../../../engine/table/notation.ts';
import { LONGEST_NAME, type SeatedPlayer } from '../../../games/table-play.ts';
import { Button } from '../../kit/controls/button.tsx';
import { CLOSE } from '../../kit/icons/basic.ts';
import { PLUS } from '../../kit/icons/table.ts';
import { matchWords } from '../../locales/en/match.ts';
import { tableWords } from '../../locales/en/table.ts';
import { Avatar } from '../seats/avatar.tsx';
import { SeatName } from '../seats/name.tsx';
import { isShared } from '../session/cover.ts';
import { seatName } from '../session/names.ts';

/** Who will sit at the table. */
export function Lineup({ seats }: { readonly seats: readonly SeatedPlayer[] }): JSX.Element {
  return (
    <ul class="lineup">
      {seats.map((_, seat) => (
        <li key={seat}>
          <Avatar seats={seats} seat={seat} />
          <SeatName seats={seats} seat={seat} />
        </li>
      ))}
    </ul>
  );
}

interface SeatingProps {
  readonly seats: readonly SeatedPlayer[];
  readonly onChange: (seats: readonly SeatedPlayer[]) => void;
}

export function Seating({ seats, onChange }: SeatingProps): JSX.Element {
  const words = matchWords.value;
  const element = useRef<HTMLFieldSetElement>(null);

  function remove(seat: number): void {
    onChange(seats.toSpliced(seat, 1));
    element.current?.querySelector<HTMLElement>(':scope > .button')?.focus({ preventScroll: true });
  }

  return (
    <fieldset ref={element} class="choice">
      <legend>{words.seats}</legend>
      {seats.map((player, seat) => {
        const change = (part: Partial<SeatedPlayer>): void =>
          onChange(seats.with(seat, { ...player, ...part }));
        return (
          <div key={seat} class="seat-row">
            <input
              aria-label={words.seatName(seat + 1)}
              placeholder={seatName(seats, seat)}
              maxLength={LONGEST_NAME}
              dir={player.name ? 'auto' : undefined}
              value={player.name}
              onInput={({ currentTarget }) => change({ name: currentTarget.value })}
            />
            <select
              aria-label={words.seatKind(seat + 1)}
              value={player.level ?? ''}
              onChange={({ currentTarget }) =>
                change({ level: LEVELS.find((level) => level === currentTarget.value) ?? null })
              }
            >
              <option value="">{words.person}</option>
              {LEVELS.map((level) => (
                <option key={level} value={level}>
                  {tableWords.value.levels[level]}
                </option>
              ))}
            </select>
            <Button
              // A new button, or a double tap would remove the seat that moves up too.
              key={seats.length}
              bare
              icon={CLOSE}
              label={words.removeSeat(seat + 1)}
              disabled={!PLAYER_COUNTS.includes(seats.length - 1)}
              onClick={() => remove(seat)}
            />
          </div>
        );
      })}
      <Button
        icon={PLUS}
        label={words.addSeat}
        disabled={!PLAYER_COUNTS.includes(seats.length + 1)}
        onClick={() => onChange([...seats, { name: '', level: seats.at(-1)?.level ?? null }])}
      />
      {isShared(seats) && <p class="muted">{words.sharing}</p>}
    </fieldset>
  );
}
