import './bot-outcomes.css';
import type { JSX } from 'preact';
import { LEVELS } from '../../../engine/table/notation.ts';
import type { Dealt } from '../../../engine/table/types.ts';
import { peopleAmong, type SeatedPlayer, soloSeat } from '../../../games/table-play.ts';
import { search } from '../../../worker/search-client.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { tableWords } from '../../locales/en/table.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { verdictWords } from '../../locales/en/verdict.ts';
import { BotFace } from '../seats/bot-face.tsx';
import { seatName } from '../session/names.ts';

interface BotOutcomesProps {
  readonly dealt: Dealt;
  readonly seat: number;
  readonly seats: readonly SeatedPlayer[];
}

/** What each bot makes of the same cards, which tells bad luck from bad play. */
export function BotOutcomes({ dealt, seat, seats }: BotOutcomesProps): JSX.Element {
  const words = verdictWords.value;
  const levels = seats.map(({ level }) => level);
  const outcomes = useLoaded(() => search('coach', 'botOutcomes', [dealt, seat, levels]), [dealt, seat]);
  return (
    <section class="panel bot-outcomes" aria-busy={!outcomes}>
      <h2>{seat === soloSeat(seats) ? words.inYourSeat : words.inSeatOf(seatName(seats, seat))}</h2>
      <ul>
        {LEVELS.map((level) => {
          const outcome = outcomes?.find((each) => each.level === level);
          return (
            <li key={level}>
              <BotFace level={level} />
              <span>{tableWords.value.levels[level]}</span>{' '}
              <b class={outcome?.points === 0 ? 'clean' : undefined}>
                {outcome ? tableWords.value.points(outcome.points) : '…'}
              </b>{' '}
              <small class="muted">
                {outcome?.reason === 'declared'
                  ? words.declaredOnTurn(outcome.turns)
                  : outcome && tableResultWords.value.reasons[outcome.reason]}
              </small>
            </li>
          );
        })}
      </ul>
      {peopleAmong(seats).length > 1 && <p class="muted">{words.forOtherPeople}</p>}
    </section>
  );
}
