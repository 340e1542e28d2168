import './piles.css';
import type { JSX } from 'preact';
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
import { styleOf } from './geometry.ts';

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
      <p
        class="pile cut"
        style={styleOf(geometry.cut)}
        role="img"
        aria-label={words.cutCard(faceName(view.cut), wildName(view))}
      >
        <span class="caption">
          <Icon path={STAR_PATH} />
          {view.wild.replace('T', '10')}
        </span>
      </p>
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
