import type { JSX } from 'preact';
import type { Cards, ReplayFrame } from '../../../engine/table/types.ts';
import { tableReplayWords } from '../../locales/en/table-replay.ts';
import { SmallCards } from '../cards/melds.tsx';

/** Both piles, card by card, so that anyone can check that the deal was what it seemed. */
export function DeckOrder({
  frame,
  jokers,
}: {
  readonly frame: ReplayFrame;
  readonly jokers: Cards;
}): JSX.Element {
  const words = tableReplayWords.value;
  return (
    <section class="deck-order panel stack" tabindex={0} aria-label={words.deckOrder}>
      <div data-deck>
        <h3>{words.closedDeck}</h3>
        <SmallCards cards={frame.closed} jokers={jokers} />
      </div>
      <div>
        <h3>{words.openPile}</h3>
        <SmallCards cards={frame.pile.toReversed()} jokers={jokers} />
      </div>
    </section>
  );
}
