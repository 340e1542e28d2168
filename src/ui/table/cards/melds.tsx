import './melds.css';
import type { JSX } from 'preact';
import type { Cards, Group, MeldKind } from '../../../engine/table/types.ts';
import { InlineCard } from '../../kit/cards/cards.tsx';
import { Icon } from '../../kit/controls/button.tsx';
import { CHECK } from '../../kit/icons/basic.ts';
import { DOUBLE_CHECK, FORBIDDEN } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { number } from '../../locales/language.ts';
import { cardName } from '../session/names.ts';

export const KIND_ICONS: Readonly<Record<MeldKind, string>> = {
  pure: DOUBLE_CHECK,
  sequence: CHECK,
  set: CHECK,
  invalid: FORBIDDEN,
};

interface SmallCardsProps {
  readonly cards: Cards;
  readonly jokers?: Cards;
}

/** Small cards in a row, with the wild ones marked. */
export function SmallCards({ cards, jokers = [] }: SmallCardsProps): JSX.Element {
  return (
    <span class="card-row small-cards" dir="ltr">
      {cards.map((card, place) =>
        card !== 'JK' && jokers.includes(card) ? (
          <span key={place} class="wild" role="img" aria-label={cardName(card, jokers)}>
            <InlineCard face={card} />
          </span>
        ) : (
          <InlineCard key={place} face={card} />
        ),
      )}
    </span>
  );
}

interface MeldsProps {
  readonly groups: readonly Group[];
  readonly jokers: Cards;
  /** Leaves out the points, for a hand whose score does not come from its cards. */
  readonly uncounted?: boolean;
}

/** A hand in its groups, each with what it is and what it costs. */
export function Melds({ groups, jokers, uncounted }: MeldsProps): JSX.Element {
  const words = tableWords.value;
  return (
    <ul class="melds">
      {groups.map(({ cards, kind, counted, points }, place) => (
        <li key={place} class={counted && !uncounted ? 'counted' : kind}>
          <SmallCards cards={cards} jokers={jokers} />
          <small>
            <Icon path={KIND_ICONS[kind]} />
            {words.kinds[kind]}
            {counted && !uncounted && <b dir="ltr">+{number(points)}</b>}
          </small>
        </li>
      ))}
    </ul>
  );
}
