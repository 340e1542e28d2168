import './advice.css';
import type { JSX } from 'preact';
import type { Advice, Reason } from '../../../engine/bots/types.ts';
import type { Cards, TableCard } from '../../../engine/table/types.ts';
import type { SeatedPlayer } from '../../../games/table-play.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { DRAW, DROP } from '../../kit/icons/table.ts';
import { coachWords } from '../../locales/en/coach.ts';
import { SmallCards } from '../cards/melds.tsx';
import { cardName, seatName } from '../session/names.ts';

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

interface WhyProps extends Omit<AdviceProps, 'open'> {
  readonly seats: readonly SeatedPlayer[];
}

/** It speaks of the hand and not of its owner, who in a replay may be a friend. */
function sentenceFor({ advice: { reason }, jokers, seats }: WhyProps): string {
  const words = coachWords.value;
  switch (reason.kind) {
    case 'costly':
      return words.dropWhy(Math.round(reason.points));
    case 'loose':
      return words.looseWhy(reason.points);
    case 'safer':
      return words.saferWhy(cardName(reason.than, jokers), seatName(seats, reason.seat));
    case 'betterChance':
    case 'leastNeeded':
      return [words.reasons[reason.kind], reason.cards.length > 0 ? words.lookFor : ''].join(' ');
    default:
      return words.reasons[reason.kind];
  }
}

function cardsFor(reason: Reason): readonly Cards[] {
  if ('groups' in reason) return reason.groups;
  return 'cards' in reason && reason.cards.length > 0 ? [reason.cards] : [];
}

/** The reason for the coach's move: one sentence, and the few cards that matter. */
export function Why(props: WhyProps): JSX.Element {
  return (
    <p class="why">
      <span>{sentenceFor(props)}</span>
      {cardsFor(props.advice.reason).map((cards, place) => (
        <SmallCards key={place} cards={cards} jokers={props.jokers} />
      ))}
    </p>
  );
}
