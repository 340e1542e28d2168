import './result.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Verdict } from '../../../engine/bots/types.ts';
import type { FinishedDeal, TableView } from '../../../engine/table/types.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { Page } from '../../kit/page/page.tsx';
import { matchWords } from '../../locales/en/match.ts';
import { tableWords } from '../../locales/en/table.ts';
import { SmallCards } from '../cards/melds.tsx';
import { Scoresheet } from '../cards/scoresheet.tsx';
import { ReplayDialog } from '../replay/replay.tsx';
import type { MatchSession } from '../session/match.ts';
import { tableEngine } from '../session/position.ts';
import { SeatReview } from '../verdict/seat-review.tsx';
import { Hands } from './hands.tsx';
import { headlineOf, isWonOnTotals } from './outcome.ts';
import { RejoinPanel } from './rejoin-offer.tsx';
import { ReplayButton } from './replay-button.tsx';

interface ResultProps {
  readonly session: MatchSession;
  readonly notes: ComponentChildren;
  /** Whether the verdict is on every deal so far. A day has one medal, whatever tie-breaks it took. */
  readonly judgesAllDeals?: boolean;
  readonly onVerdict?: (verdict: Verdict) => void;
  /** The offer of another game, which follows the verdict. */
  readonly nextGame?: ComponentChildren;
  /** What must stay in sight, over the result and its replay alike. */
  readonly urgent?: ComponentChildren;
  /** What to do next. */
  readonly children: ComponentChildren;
}

async function loadDeal(session: MatchSession, { deal, sheet }: TableView, judgesAllDeals = false) {
  const indexes = judgesAllDeals ? [...sheet.keys()] : [deal];
  const judged = await Promise.all(indexes.map((index) => session.finishedDeal(index)));
  const finished = judged.at(-1) as FinishedDeal;
  return { finished, judged, showdown: await tableEngine.showdownOf(finished) };
}

/** After a deal: who won, the coach's verdict, every hand with what was counted, and the scoresheet. */
export function Result({
  session,
  notes,
  judgesAllDeals,
  onVerdict,
  nextGame,
  urgent,
  children,
}: ResultProps): JSX.Element {
  const position = session.position.value;
  const { view, seats } = position;
  const deal = useLoaded(() => loadDeal(session, view, judgesAllDeals), [view.deal]);
  const [replaying, setReplaying] = useState<{ finished: FinishedDeal; frame: number }>();
  const replay = (finished: FinishedDeal, frame = 0): void => setReplaying({ finished, frame });
  return (
    <Page
      class="table-result"
      title={headlineOf(position)}
      actions={
        <span class="cut-card">
          <small>{tableWords.value.wild}</small>
          <SmallCards cards={view.cut === 'JK' ? ['JK', `${view.wild}S`] : [view.cut]} jokers={view.jokers} />
        </span>
      }
    >
      {urgent}
      {deal && (
        <>
          <p class="notes choices">
            {notes} <span>{tableWords.value.rules[view.rules]}</span>
          </p>
          {isWonOnTotals(view) && <p class="notes">{matchWords.value.dealsWhy}</p>}
          <RejoinPanel session={session} />
          <SeatReview
            key={deal.finished}
            deals={deal.judged}
            seats={seats}
            onVerdict={onVerdict}
            onShowSlip={replay}
          >
            {nextGame}
            <Hands showdown={deal.showdown} position={position} />
          </SeatReview>
          <section class="panel">
            <Scoresheet position={position} />
          </section>
          <div class="choices onward">
            {children}
            <ReplayButton deals={deal.judged} onReplay={replay} />
          </div>
        </>
      )}
      {replaying && (
        <ReplayDialog
          finished={replaying.finished}
          slipFrame={replaying.frame}
          seats={seats}
          urgent={urgent}
          onClose={() => setReplaying(undefined)}
        />
      )}
    </Page>
  );
}
