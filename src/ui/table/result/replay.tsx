import './replay.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { TableRecord } from '../../../engine/table/types.ts';
import { peopleAmong, recordOf, type SeatedPlayer } from '../../../games/table-play.ts';
import { Button } from '../../kit/controls/button.tsx';
import { BACKWARD, FORWARD } from '../../kit/icons/pages.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { coachWords } from '../../locales/en/coach.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { Melds, SmallCards } from '../cards/melds.tsx';
import { AdvisedMove, Reasons } from '../coach/advice.tsx';
import { review } from '../coach/client.ts';
import { seatName } from '../session/names.ts';
import { tableEngine } from '../session/position.ts';
import { sentenceOf } from '../session/speech.ts';
import { Slips } from './slips.tsx';

interface ReplayProps {
  readonly record: TableRecord;
  /** A deal that is over, from 0. */
  readonly deal?: number;
  readonly seats: readonly SeatedPlayer[];
  /** The seat that is addressed as "you", if the viewer played. */
  readonly you: number | null;
}

/** A finished deal, move by move, with every hand face up and the deck in its order. */
export default function Replay({ record, deal = 0, seats, you }: ReplayProps): JSX.Element | null {
  const words = tableResultWords.value;
  const replay = useLoaded(() => tableEngine.replay(recordOf(record), deal), [deal]);
  const slips = useLoaded(async () => replay && review(replay, peopleAmong(seats)), [replay]);
  const step = useSignal(0);
  const frame = replay?.frames[step.value];
  if (!replay || !frame) return null;

  const { jokers, frames } = replay;
  const last = frames.length - 1;
  const goTo = (next: number): void => {
    step.value = next;
  };
  const slip = slips?.find((each) => each.frame === step.value);
  const [event] = frame.events;
  const mover = event && 'seat' in event ? event.seat : null;
  const told = frame.events.map((each) => sentenceOf(each, { seats, jokers, you }));
  return (
    <div class="table-replay stack">
      <Slips slips={slips} step={step.value} goTo={goTo} />
      <div class="stepper">
        <div class="bar" dir="ltr">
          <Button
            bare
            icon={BACKWARD}
            label={words.previous}
            disabled={step.value === 0}
            onClick={() => goTo(step.value - 1)}
          />
          <input
            type="range"
            aria-label={words.move}
            max={last}
            value={step.value}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
          <Button
            bare
            icon={FORWARD}
            label={words.next}
            disabled={step.value === last}
            onClick={() => goTo(step.value + 1)}
          />
        </div>
        <p aria-live="polite">
          {event && 'card' in event && event.card && <SmallCards cards={[event.card]} jokers={jokers} />}
          {event ? told.join(' ') : words.asDealt}
        </p>
      </div>
      {slip && (
        <section class="better stack" aria-label={coachWords.value.coach}>
          <AdvisedMove advice={slip.better} jokers={jokers} open={frames[step.value - 1]?.pile.at(-1)} />
          <Reasons advice={slip.better} jokers={jokers} seats={seats} />
        </section>
      )}
      {frame.hands.map(
        (hand, seat) =>
          hand && (
            <section key={seat} aria-current={seat === mover}>
              <h3>{seatName(seats, seat)}</h3>
              <Melds groups={hand.groups} jokers={jokers} />
            </section>
          ),
      )}
      <section>
        <h3>{words.openPile}</h3>
        <SmallCards cards={frame.pile.toReversed()} jokers={jokers} />
      </section>
      <section>
        <h3>{words.cut}</h3>
        <SmallCards cards={[replay.cut]} jokers={jokers} />
      </section>
      <section data-deck>
        <h3>{words.closedDeck}</h3>
        <SmallCards cards={frame.closed} jokers={jokers} />
      </section>
    </div>
  );
}
