import './result.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { soloSeat } from '../../../games/table-play.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { REPLAY } from '../../kit/icons/table.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { Page } from '../../kit/page/page.tsx';
import { matchWords } from '../../locales/en/match.ts';
import { tableWords } from '../../locales/en/table.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { SmallCards } from '../cards/melds.tsx';
import { Scoresheet } from '../cards/scoresheet.tsx';
import type { MatchSession } from '../session/match.ts';
import { tableEngine } from '../session/position.ts';
import { Hands } from './hands.tsx';
import { headlineOf, isWonOnTotals } from './outcome.ts';
import { RejoinOffer } from './rejoin-offer.tsx';
import Replay from './replay.tsx';

interface ResultProps {
  readonly session: MatchSession;
  readonly notes: ComponentChildren;
  /** What to do next. */
  readonly children: ComponentChildren;
}

async function loadDeal(session: MatchSession, deal: number) {
  const finished = await session.finishedDeal(deal);
  return { finished, showdown: await tableEngine.showdownOf(finished) };
}

/** After a deal: who won, every hand in its melds with what was counted, and the scoresheet. */
export function Result({ session, notes, children }: ResultProps): JSX.Element {
  const position = session.position.value;
  const { view, seats } = position;
  const words = tableResultWords.value;
  const deal = useLoaded(() => loadDeal(session, view.deal), [view.deal]);
  const isReplaying = useSignal(false);
  const replay = (isOpen: boolean) => (): void => {
    isReplaying.value = isOpen;
  };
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
      {deal && (
        <>
          <p class="notes choices">{notes}</p>
          {isWonOnTotals(view) && <p class="notes">{matchWords.value.dealsWhy}</p>}
          <RejoinOffer session={session} />
          <Hands showdown={deal.showdown} position={position} />
          <section class="panel">
            <Scoresheet position={position} />
          </section>
          <div class="choices onward">
            {children}
            <Button icon={REPLAY} label={words.replay} onClick={replay(true)} />
          </div>
        </>
      )}
      {deal && isReplaying.value && (
        <Dialog title={words.replay} onClose={replay(false)}>
          <Replay
            record={{
              id: 'replay',
              rules: view.rules,
              format: 'deals-1',
              players: seats.length,
              ...deal.finished,
            }}
            seats={seats}
            you={soloSeat(seats)}
          />
        </Dialog>
      )}
    </Page>
  );
}
