import './result.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Grouping, Showdown, TableRecord } from '../../../engine/table/types.ts';
import { soloSeat } from '../../../games/table-play.ts';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { PERSON, REPLAY, ROBOT, TROPHY } from '../../kit/icons/table.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { Page } from '../../kit/page/page.tsx';
import { matchWords } from '../../locales/en/match.ts';
import { tableWords } from '../../locales/en/table.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { number } from '../../locales/language.ts';
import { Melds, SmallCards } from '../cards/melds.tsx';
import { Scoresheet } from '../cards/scoresheet.tsx';
import { seatName } from '../session/names.ts';
import { type TablePosition, tableEngine } from '../session/position.ts';
import { headlineOf, isWonOnTotals, winnerOf } from './outcome.ts';
import Replay from './replay.tsx';

interface ResultProps {
  readonly record: TableRecord;
  readonly position: TablePosition;
  readonly notes: ComponentChildren;
  /** What to do next. */
  readonly children: ComponentChildren;
}

/** After a deal: who won, every hand in its melds with what was counted, and the scoresheet. */
export function Result({ record, position, notes, children }: ResultProps): JSX.Element {
  const { view, seats } = position;
  const words = tableResultWords.value;
  const showdown = useLoaded(() => tableEngine.showdown(record, view.deal), [view.deal]);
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
      {showdown && (
        <>
          <p class="notes choices">{notes}</p>
          {isWonOnTotals(view) && <p class="notes">{matchWords.value.dealsWhy}</p>}
          <Hands showdown={showdown} position={position} />
          <section class="panel">
            <Scoresheet position={position} />
          </section>
          <div class="choices onward">
            {children}
            <Button icon={REPLAY} label={words.replay} onClick={replay(true)} />
          </div>
        </>
      )}
      {isReplaying.value && (
        <Dialog title={words.replay} onClose={replay(false)}>
          <Replay record={record} deal={view.deal} seats={seats} you={soloSeat(seats)} />
        </Dialog>
      )}
    </Page>
  );
}

function Hands({
  showdown,
  position: { view, seats },
}: {
  readonly showdown: Showdown;
  readonly position: TablePosition;
}): JSX.Element {
  const words = tableResultWords.value;
  const { hands, ending, jokers } = showdown;
  const winner = winnerOf(view);
  const iconOf = (seat: number): string => (seats[seat]?.level ? ROBOT : PERSON);
  const despiteInvalid = ending === 'declared' ? words.declaredAfterInvalid : words.lastInAfterInvalid;
  const rank = ({ seat, points }: Showdown['hands'][number]): number => (seat === winner ? -1 : points);
  return (
    <>
      {hands
        .toSorted((one, other) => rank(one) - rank(other))
        .map(({ seat, points, reason, grouping }) => (
          <section key={seat} class={seat === winner ? 'panel shown winner' : 'panel shown'}>
            <header class="bar">
              <Icon path={seat === winner ? TROPHY : iconOf(seat)} />
              <h2>
                <bdi>{seatName(seats, seat)}</bdi> <small class="muted">{words.reasons[reason]}</small>
              </h2>
              <b role="img" aria-label={tableWords.value.points(points)}>
                {number(points)}
              </b>
            </header>
            <Melds groups={grouping.groups} jokers={jokers} uncounted={reason !== 'counted'} />
            {reason === 'counted' && <Footnotes grouping={grouping} />}
            {reason === 'invalid' && seat === showdown.winner && <p class="muted">{despiteInvalid}</p>}
          </section>
        ))}
    </>
  );
}

/** Why a meld was counted, and why the groups' points add up to more than the score. */
function Footnotes({ grouping: { groups, points, fault } }: { readonly grouping: Grouping }): JSX.Element {
  const isMeldCounted = groups.some(({ kind, counted }) => counted && kind !== 'invalid');
  const isCapped = groups.reduce((sum, group) => sum + group.points, 0) > points;
  return (
    <>
      {isMeldCounted && fault && <p class="muted">{tableWords.value.faults[fault]}</p>}
      {isCapped && <p class="muted">{tableResultWords.value.capped}</p>}
    </>
  );
}
