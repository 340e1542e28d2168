import './seats.css';
import type { JSX } from 'preact';
import { Icon } from '../../kit/controls/button.tsx';
import { CLOSE } from '../../kit/icons/basic.ts';
import { DROP } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { number } from '../../locales/language.ts';
import { Avatar } from '../seats/avatar.tsx';
import { SeatName } from '../seats/name.tsx';
import { hasTotals, Total } from '../seats/total.tsx';
import { cardName } from '../session/names.ts';
import type { LayerProps } from './felt.tsx';
import { styleOf } from './geometry.ts';
import { lastTake } from './scene.ts';

/** The opponents: each a face beside the fan that the canvas paints, over a name plate. */
export function Seats({ scene: { position, geometry, opponents }, reactions }: LayerProps): JSX.Element {
  const { view, seats } = position;
  const words = tableWords.value;
  return (
    <ul class={geometry.isCrowded ? 'seats crowded' : 'seats'}>
      {opponents.map((seat, place) => {
        const state = view.seats[seat];
        const spot = geometry.seats[place];
        if (!state || !spot) return null;
        const { box, avatar } = spot;
        const took = lastTake(view, seat);
        const hasLeft = state.status !== 'playing' && view.phase !== 'match-over';
        return (
          <li
            key={seat}
            style={`${styleOf(box)};--avatar-size:${avatar.width}px;--avatar-left:${avatar.x - box.x}px`}
            aria-current={view.turn === seat}
            data-left={hasLeft}
          >
            <span class="plate">
              <SeatName seats={seats} seat={seat} />
              {hasTotals(view) && <Total view={view} seat={seat} />}
            </span>
            <Avatar seats={seats} seat={seat} reaction={reactions?.value[seat]} />
            {hasLeft && (
              <span class="status">
                <Icon path={DROP} />
                <bdi>{words.statuses[state.status]}</bdi>
              </span>
            )}
            {state.status === 'playing' && state.fixed !== null && (
              <span class="status wrong" role="img" aria-label={words.invalid}>
                <Icon path={CLOSE} />
                {number(state.fixed)}
              </span>
            )}
            {took && took !== 'closed' && (
              <span class="unseen">{words.lastTook(cardName(took, view.jokers))}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
