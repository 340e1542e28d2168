import './advice.css';
import type { JSX } from 'preact';
import type { Advice } from '../../../engine/bots/types.ts';
import type { Cards, TableCard } from '../../../engine/table/types.ts';
import type { SeatedPlayer } from '../../../games/table-play.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { DRAW, DROP } from '../../kit/icons/table.ts';
import { coachWords } from '../../locales/en/coach.ts';
import { number } from '../../locales/language.ts';
import { SmallCards } from '../cards/melds.tsx';
import { seatName } from '../session/names.ts';

interface AdviceProps {
  readonly advice: Advice;
  readonly jokers: Cards;
  /** The top of the open pile when the advice was given. */
  readonly open: TableCard | undefined;
}

/** The move that the coach would make. */
export function AdvisedMove({ advice: { move }, jokers, open }: AdviceProps): JSX.Element | null {
  const card = 'card' in move ? move.card : move.kind === 'open' && open;
  return (
    <p class="advised-move">
      {card ? (
        <SmallCards cards={[card]} jokers={jokers} />
      ) : (
        <Icon path={move.kind === 'drop' ? DROP : DRAW} />
      )}
      {coachWords.value.moves[move.kind]}
    </p>
  );
}

/**
 * Why, as cards: what the hand is waiting for, how much of that is left, and what the next player wants. The words
 * speak of the hand and not of its owner, who in a replay may be a friend.
 */
export function Reasons({
  advice,
  jokers,
  seats,
}: Omit<AdviceProps, 'open'> & { readonly seats: readonly SeatedPlayer[] }): JSX.Element {
  const { move, distance, wanted, next, expectedPoints } = advice;
  const words = coachWords.value;
  if (move.kind === 'drop') return <p>{words.dropWhy(Math.round(expectedPoints))}</p>;
  if (move.kind === 'declare') {
    return (
      <p class="choices">
        {move.groups.map((cards, place) => (
          <SmallCards key={place} cards={cards} jokers={jokers} />
        ))}
      </p>
    );
  }
  const name = seatName(seats, next.seat);
  return (
    <div class="reasons">
      <p>{words.distance(distance)}</p>
      {wanted.length > 0 && (
        <>
          <h3>{distance === 1 ? words.completes : words.helps}</h3>
          <ul dir="ltr">
            {wanted.map(({ card, unseen }) => (
              <li key={card} class={unseen === 0 ? 'dead' : undefined}>
                <SmallCards cards={[card]} jokers={jokers} />
                <small role="img" aria-label={words.unseenCount(unseen)}>
                  ×{number(unseen)}
                </small>
              </li>
            ))}
          </ul>
          <p>{words.unseenCount(wanted.reduce((sum, { unseen }) => sum + unseen, 0))}</p>
        </>
      )}
      <p>
        {next.collected.length > 0 ? words.collecting(name) : words.collectingNothing(name)}{' '}
        <SmallCards cards={next.collected} jokers={jokers} />
      </p>
    </div>
  );
}
