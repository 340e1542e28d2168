import './piles.css';
import type { JSX } from 'preact';
import type { TableView } from '../../../engine/table/types.ts';
import { faceName, STAR_PATH } from '../../kit/cards/faces.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { DISCARD, TROPHY } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { number } from '../../locales/language.ts';
import { cardOf } from '../session/hand.ts';
import { cardName, wildName } from '../session/names.ts';
import { dueOf } from '../session/position.ts';
import { canDeclare } from '../session/speech.ts';
import type { LayerProps } from './felt.tsx';
import { type Box, styleOf } from './geometry.ts';

interface CutCardProps {
  readonly deal: Pick<TableView, 'cut' | 'wild' | 'rules'>;
  readonly box: Box;
}

/** Names the cut card, and shows the rank that it makes wild. */
export function CutCard({ deal, box }: CutCardProps): JSX.Element {
  const name = tableWords.value.cutCard(faceName(deal.cut), wildName(deal));
  return (
    <p class="pile cut" style={styleOf(box)} role="img" aria-label={name}>
      <span class="caption">
        <Icon path={STAR_PATH} />
        {deal.wild.replace('T', '10')}
      </span>
    </p>
  );
}

/** The middle of the table: the cut card, the two piles, and the place for the card put aside. */
export function Piles({
  scene: { position, geometry, selected },
  controls,
  pointAt,
}: LayerProps): JSX.Element {
  const { view, aside } = position;
  const words = tableWords.value;
  const due = dueOf(view);
  const top = view.pile.at(-1);
  const canTakeOpen = due === 'draw' && view.canTakeOpen;
  const canGiveUp = due === 'discard' && selected.length === 1;
  return (
    <>
      <CutCard deal={view} box={geometry.cut} />
      <button
        type="button"
        class="pile"
        style={styleOf(geometry.closed)}
        aria-label={words.closedDeck(view.closed)}
        data-pile="closed"
        data-carry={due === 'draw' ? 'closed' : undefined}
        data-inviting={due === 'draw'}
        data-pointed={pointAt === 'closed'}
        onClick={() => controls.pressPile('closed')}
      >
        <span class="caption">{number(view.closed)}</span>
      </button>
      <button
        type="button"
        class={top ? 'pile' : 'pile empty'}
        style={styleOf(geometry.open)}
        aria-label={top ? words.openPile(cardName(top, view.jokers)) : words.emptyPile}
        data-pile="open"
        data-carry={canTakeOpen ? 'open' : undefined}
        data-inviting={canTakeOpen || canGiveUp}
        data-pointed={pointAt === 'open'}
        onClick={() => controls.pressPile('open')}
      >
        {!top && <Icon path={DISCARD} />}
        {due === 'discard' && !aside && <bdi class="caption">{words.discard}</bdi>}
      </button>
      <button
        type="button"
        class={aside ? 'pile' : 'pile empty'}
        style={styleOf(geometry.aside)}
        aria-label={aside ? words.takeBackCard(cardName(cardOf(aside), view.jokers)) : words.putAside}
        data-pile="aside"
        data-carry={aside ?? undefined}
        data-inviting={!aside && canDeclare(position)}
        onClick={() => (aside && selected.length !== 1 ? controls.takeBack() : controls.putAside())}
      >
        {!aside && <Icon path={TROPHY} />}
        <bdi class="caption">{aside ? words.takeBack : words.declare}</bdi>
      </button>
    </>
  );
}
