import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Verdict } from '../../../engine/bots/types.ts';
import type { FinishedDeal } from '../../../engine/table/types.ts';
import { peopleHere, type SeatedPlayer } from '../../../games/table-play.ts';
import { verdictWords } from '../../locales/en/verdict.ts';
import { BotOutcomes } from './bot-outcomes.tsx';
import { SeatPicker } from './seat-picker.tsx';
import { VerdictPanel } from './verdict.tsx';

interface SeatReviewProps {
  /** Those that are judged together. The last is the one on show. */
  readonly deals: readonly FinishedDeal[];
  readonly seats: readonly SeatedPlayer[];
  readonly onVerdict: ((verdict: Verdict) => void) | undefined;
  readonly onShowSlip: (deal: FinishedDeal, frame: number) => void;
  /** Goes between the verdict and the bots. */
  readonly children: ComponentChildren;
}

/** How a person at this device played, and how the bots would have fared in their place. */
export function SeatReview({ deals, seats, onVerdict, onShowSlip, children }: SeatReviewProps): JSX.Element {
  const { dealt } = deals.at(-1) as FinishedDeal;
  const dealtIn = peopleHere(seats).filter((each) => dealt.hands[each]?.length);
  const [seat, setSeat] = useState(dealtIn[0]);
  if (seat === undefined) return <>{children}</>;
  return (
    <>
      <section class="panel stack" aria-label={verdictWords.value.title}>
        {dealtIn.length > 1 && (
          <SeatPicker seats={seats} options={dealtIn} chosen={seat} onChoose={setSeat} />
        )}
        <VerdictPanel key={seat} deals={deals} seat={seat} onVerdict={onVerdict} onShowSlip={onShowSlip} />
      </section>
      {children}
      <BotOutcomes key={seat} dealt={dealt} seat={seat} seats={seats} />
    </>
  );
}
