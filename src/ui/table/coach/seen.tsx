import './seen.css';
import type { JSX } from 'preact';
import type { TrackedCard } from '../../../engine/bots/types.ts';
import { isCard, SUITS } from '../../../engine/cards/notation.ts';
import type { Cards } from '../../../engine/table/types.ts';
import { printedRank, STAR_PATH, SUIT_PATHS } from '../../kit/cards/faces.ts';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { coachWords } from '../../locales/en/coach.ts';
import { SmallCards } from '../cards/melds.tsx';
import { cardName, seatName } from '../session/names.ts';
import { coachEngine, playedTurns, type TablePosition } from '../session/position.ts';

const PLACES = ['unseen', 'inHand', 'withOthers', 'gone'] as const;

interface SeenProps {
  readonly position: TablePosition;
  readonly onClose: () => void;
}

/** The tracker, and under it everything that each seat has discarded and taken, oldest first. */
export function Seen({ position: { view, seats }, onClose }: SeenProps): JSX.Element {
  const words = coachWords.value;
  const { jokers } = view;
  const tracked = useLoaded(async () => (view.seat === null ? undefined : coachEngine.tracker(view)), [view]);
  const row = (name: string, cards: Cards): JSX.Element | false =>
    cards.length > 0 && (
      <>
        <dt>{name}</dt>
        <dd>
          <SmallCards cards={cards} jokers={jokers} />
        </dd>
      </>
    );
  return (
    <Dialog title={words.seen} onClose={onClose}>
      {tracked && <Tracker tracked={tracked} jokers={jokers} />}
      <dl class="discards">{row(words.starter, [view.starter])}</dl>
      {seats.map((_, seat) => {
        const turns = playedTurns(view).filter((turn) => turn.seat === seat);
        return (
          turns.length > 0 && (
            <section key={seat}>
              <h3>{seatName(seats, seat)}</h3>
              <dl class="discards">
                {row(
                  words.threw,
                  turns.map(({ threw }) => threw),
                )}
                {row(
                  words.took,
                  turns.flatMap(({ took }) => (took === 'closed' ? [] : took)),
                )}
              </dl>
            </section>
          )
        );
      })}
    </Dialog>
  );
}

/** A row to a suit and a column to a rank, so that a sequence reads across and a set down. */
function Tracker({
  tracked,
  jokers,
}: {
  readonly tracked: readonly TrackedCard[];
  readonly jokers: Cards;
}): JSX.Element {
  const { places } = coachWords.value;
  return (
    <div class="tracker">
      {[...SUITS, undefined].map((suit) => (
        <div key={suit} class={suit && `suit-${suit}`} dir="ltr">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={suit ? SUIT_PATHS[suit] : STAR_PATH} />
          </svg>
          {tracked
            .filter(({ card }) => (suit ? card[1] === suit : card === 'JK'))
            .map(({ card, inPile, cut, ...counts }) => {
              const copies = PLACES.flatMap((place) =>
                Array<typeof place>(place === 'gone' ? inPile + cut : counts[place]).fill(place),
              );
              const label = `${cardName(card, jokers)}: ${copies.map((place) => places[place]).join(', ')}`;
              return (
                <span key={card} role="img" aria-label={label}>
                  {copies.map((place, copy) => (
                    <i key={copy} data-place={place}>
                      {isCard(card) ? printedRank(card) : '★'}
                    </i>
                  ))}
                </span>
              );
            })}
        </div>
      ))}
      <ul aria-hidden="true">
        {PLACES.map((place) => (
          <li key={place}>
            <i data-place={place}>7</i>
            {places[place]}
          </li>
        ))}
      </ul>
    </div>
  );
}
