import './cover.css';
import type { JSX } from 'preact';
import { Button } from '../../kit/controls/button.tsx';
import { EYE } from '../../kit/icons/pages.ts';
import { CLOSED_EYE } from '../../kit/icons/table.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { tableWords } from '../../locales/en/table.ts';
import { Avatar } from '../seats/avatar.tsx';
import { hasTotals, Total } from '../seats/total.tsx';
import { isShared } from '../session/cover.ts';
import { seatName } from '../session/names.ts';
import { isOver } from '../session/position.ts';
import { handName, newsOf, promptOf } from '../session/speech.ts';
import type { LayerProps } from './felt.tsx';
import { centreOf, OWNER_HEIGHTS, styleOf } from './geometry.ts';

/** What lies where the hand would, while nobody's is on show. */
export function Cover({ scene: { position, geometry }, session, controls }: LayerProps): JSX.Element {
  const { view, seats } = position;
  const { strip, hand, owner } = geometry;
  const top = centreOf(strip).y;
  const bottom = hand.y + hand.height + (hasTotals(view) ? 0 : owner.height);
  const isPersonDue = !isOver(view) && !seats[view.turn]?.level;
  const news = session.hasCaughtUp.value ? shellWords.value.caughtUp : newsOf(position);
  return (
    <div class="cover" style={styleOf({ ...hand, y: top, height: bottom - top })}>
      {news ? <p class="news">{news}</p> : isPersonDue && <Avatar seats={seats} seat={view.turn} />}
      <p>{promptOf(position)}</p>
      {isPersonDue && <Button primary icon={EYE} label={tableWords.value.reveal} onClick={controls.reveal} />}
    </div>
  );
}

/** The seat on this side, with its total. On a shared device it says whose hand is on show, and covers it again. */
export function Owner({
  scene: { position, geometry, near },
  session,
  reactions,
}: LayerProps): JSX.Element | null {
  const { view, seats } = position;
  if (near === undefined || geometry.owner.height === OWNER_HEIGHTS.none) return null;
  const isCovered = view.seat === null;
  if (isCovered && !hasTotals(view)) return null;
  const canCover = !isCovered && isShared(seats);
  return (
    <div class="owner" style={styleOf(geometry.owner)}>
      <Avatar seats={seats} seat={near} reaction={reactions?.value[near]} />
      <p>{canCover ? handName(position) : seatName(seats, near)}</p>
      {hasTotals(view) && <Total view={view} seat={near} />}
      {canCover && <Button icon={CLOSED_EYE} label={tableWords.value.cover} onClick={session.cover} />}
    </div>
  );
}
