import './cover.css';
import type { JSX } from 'preact';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { EYE } from '../../kit/icons/pages.ts';
import { CLOSED_EYE, PERSON } from '../../kit/icons/table.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { tableWords } from '../../locales/en/table.ts';
import { isShared } from '../session/cover.ts';
import { isOver } from '../session/position.ts';
import { handName, newsOf, promptOf } from '../session/speech.ts';
import type { LayerProps } from './felt.tsx';
import { centreOf, styleOf } from './geometry.ts';

/** What lies where the hand would, while nobody's is on show. */
export function Cover({ scene: { position, geometry }, session, controls }: LayerProps): JSX.Element {
  const { view, seats } = position;
  const { strip, hand, owner } = geometry;
  const top = centreOf(strip).y;
  const bottom = hand.y + hand.height + owner.height;
  const isPersonDue = !isOver(view) && !seats[view.turn]?.level;
  const news = session.hasCaughtUp.value ? shellWords.value.caughtUp : newsOf(position);
  return (
    <div class="cover" style={styleOf({ ...hand, y: top, height: bottom - top })}>
      {news ? <p class="news">{news}</p> : isPersonDue && <Icon path={PERSON} />}
      <p>{promptOf(position)}</p>
      {isPersonDue && <Button primary icon={EYE} label={tableWords.value.reveal} onClick={controls.reveal} />}
    </div>
  );
}

/** On a shared device, whose hand is on show, and the way to cover it again. */
export function Owner({ scene: { position, geometry }, session }: LayerProps): JSX.Element | null {
  if (position.view.seat === null || !isShared(position.seats)) return null;
  return (
    <div class="owner" style={styleOf(geometry.owner)}>
      <p>{handName(position)}</p>
      <Button icon={CLOSED_EYE} label={tableWords.value.cover} onClick={session.cover} />
    </div>
  );
}
