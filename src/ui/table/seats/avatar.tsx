import './avatar.css';
import type { ComponentChildren, JSX } from 'preact';
import { type SeatedPlayer, soloSeat } from '../../../games/table-play.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { PERSON } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { number } from '../../locales/language.ts';
import { typedName } from '../session/names.ts';
import { BotFace } from './bot-face.tsx';
import { initialsAmong } from './lettering.ts';

export interface SeatProps {
  readonly seats: readonly SeatedPlayer[];
  readonly seat: number;
}

interface AvatarProps extends SeatProps {
  /** A picture, shown in a bubble for as long as it is given. */
  readonly reaction?: ComponentChildren;
}

/** A bot's face or a person's initials, on the seat's own colour. It is as wide as `--avatar-size`. */
export function Avatar({ seats, seat, reaction }: AvatarProps): JSX.Element {
  const { level, presence } = seats[seat] ?? {};
  return (
    <span class="avatar" data-seat={seat} data-presence={presence}>
      {level ? <BotFace level={level} /> : <Initials seats={seats} seat={seat} />}
      {presence && <i role="img" aria-label={tableWords.value.presence[presence]} />}
      {reaction && <span class="reaction-bubble">{reaction}</span>}
    </span>
  );
}

function Initials({ seats, seat }: SeatProps): JSX.Element {
  const initials = initialsAmong(seats.map(typedName))[seat];
  const unnamed = soloSeat(seats) === seat ? '' : number(seat + 1);
  const letters = initials || unnamed;
  // Drawn by the style sheet, so that they are no part of a heading's or a cell's text.
  return (
    <span class="initials" aria-hidden="true" data-letters={letters}>
      {!letters && <Icon path={PERSON} />}
    </span>
  );
}
