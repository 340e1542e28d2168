import './players.css';
import type { ComponentChildren, JSX } from 'preact';
import { type SeatedPlayer, soloSeat } from '../../../../games/table-play.ts';
import { HOST_SEAT } from '../../../../net/seating.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { tableWords } from '../../../locales/en/table.ts';
import { listed } from '../../../locales/listed.ts';
import { Avatar } from '../../seats/avatar.tsx';
import { seatName } from '../../session/names.ts';

interface PlayerListProps {
  readonly players: readonly SeatedPlayer[];
  /** A button for the end of a seat's row. */
  readonly actionFor?: ((seat: number) => ComponentChildren) | undefined;
}

/** Who has each seat, and whether they are there. */
export function PlayerList({ players, actionFor }: PlayerListProps): JSX.Element {
  const words = tableWords.value;
  return (
    <ul class="table-players">
      {players.map(({ level, presence }, seat) => (
        <li key={seat}>
          <Avatar seats={players} seat={seat} />
          <p>
            <strong>{seatName(players, seat)}</strong>
            <small class="muted">
              {listed(
                seat === soloSeat(players) && words.you,
                seat === HOST_SEAT && phonesWords.value.host,
                level && words.botLevels[level],
                presence && words.presence[presence],
              )}
            </small>
          </p>
          {actionFor?.(seat)}
        </li>
      ))}
    </ul>
  );
}
