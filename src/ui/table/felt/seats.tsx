import './seats.css';
import type { JSX } from 'preact';
import { Icon } from '../../kit/controls/button.tsx';
import { CLOSE } from '../../kit/icons/basic.ts';
import { DROP, PERSON, ROBOT } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { number } from '../../locales/language.ts';
import { cardName, seatName } from '../session/names.ts';
import { styleOf } from './geometry.ts';
import { type FeltScene, lastTake } from './scene.ts';

/** The opponents' name plates, under the fans that the canvas paints. */
export function Seats({
  scene: { position, geometry, opponents },
}: {
  readonly scene: FeltScene;
}): JSX.Element {
  const { view, seats } = position;
  const words = tableWords.value;
  return (
    <ul class="seats">
      {opponents.map((seat, place) => {
        const state = view.seats[seat];
        const box = geometry.seats[place];
        if (!state || !box) return null;
        const took = lastTake(view, seat);
        return (
          <li key={seat} style={styleOf(box)} aria-current={view.turn === seat}>
            <span class="plate">
              <Icon path={seats[seat]?.level ? ROBOT : PERSON} />
              <bdi>{seatName(seats, seat)}</bdi>
              {view.sheet.length > 0 && <b>{number(state.total)}</b>}
            </span>
            {state.status !== 'playing' && view.phase !== 'match-over' && (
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
