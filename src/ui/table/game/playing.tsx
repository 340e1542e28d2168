import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { TableView } from '../../../engine/table/types.ts';
import { TutorialOffer } from '../../games/tutorial-offer.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { EYE } from '../../kit/icons/pages.ts';
import { MENU } from '../../kit/icons/table.ts';
import { HomeButton, Title } from '../../kit/page/page.tsx';
import { coachWords } from '../../locales/en/coach.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { tableWords } from '../../locales/en/table.ts';
import { CoachButton } from '../coach/coach-button.tsx';
import { Seen } from '../coach/seen.tsx';
import type { Reactions } from '../felt/felt.tsx';
import { Table } from '../play/table.tsx';
import type { Asked, MatchSession } from '../session/match.ts';
import { formatName } from '../session/names.ts';
import { momentOf } from '../session/position.ts';
import { Menu } from './menu.tsx';

interface HeadingProps {
  /** What a match of one deal is called. */
  readonly name: string;
  /** Goes under the name, before the rules. */
  readonly note?: ComponentChildren;
}

interface PlayingProps extends HeadingProps {
  readonly session: MatchSession;
  /** Whether the lesson is offered, in the tracker's place. */
  readonly offersTutorial?: boolean;
  readonly reactions?: Reactions;
  readonly overSeats?: ComponentChildren;
  readonly inMenu?: ComponentChildren;
  /** More for the bar. */
  readonly children?: ComponentChildren;
}

/** The table, under a bar with the coach, the cards seen and the menu. */
export function Playing({
  session,
  name,
  note,
  offersTutorial,
  reactions,
  overSeats,
  inMenu,
  children,
}: PlayingProps): JSX.Element {
  const { coaching } = session;
  const position = session.position.value;
  const { view } = position;
  const [open, setOpen] = useState<'menu' | 'seen'>();
  const close = (): void => setOpen(undefined);
  const [asked, setAsked] = useState<Asked>();
  // Advice and the tracker both tell of a hand, so they go when it is covered.
  const advice = view.seat !== null && asked?.moment === momentOf(view) ? asked.advice : undefined;
  useLayoutEffect(close, [view.seat]);
  return (
    <Table
      session={session}
      reactions={reactions}
      overSeats={overSeats}
      pointAt={advice && ('card' in advice.move ? advice.move.card : advice.move.kind)}
    >
      <HomeButton />
      <Heading view={view} name={name} note={note} />
      {children}
      {coaching && (
        <CoachButton
          key={view.seat}
          position={position}
          coaching={coaching}
          advice={advice}
          onAdvice={setAsked}
        />
      )}
      {offersTutorial ? (
        <TutorialOffer game="table" />
      ) : (
        <Button bare icon={EYE} label={coachWords.value.seen} onClick={() => setOpen('seen')} />
      )}
      <Button bare icon={MENU} label={tableWords.value.menu} onClick={() => setOpen('menu')} />
      {open === 'seen' && <Seen position={position} onClose={close} />}
      {open === 'menu' && (
        <Menu position={position} onClose={close}>
          {inMenu}
        </Menu>
      )}
    </Table>
  );
}

function Heading({ view, name, note }: HeadingProps & { readonly view: TableView }): JSX.Element {
  const words = tableWords.value;
  const title = shellWords.value.games.table;
  const isMatch = view.format !== 'deals-1';
  const dealName = view.tieBreak ? words.tieBreak : words.dealNumber(view.deal + 1);
  const details = [words.rules[view.rules]];
  if (isMatch) details.push(formatName(view.format));
  else if (view.tieBreak) details.unshift(dealName);
  return (
    <Title title={title} class="deal-name">
      <span class="unseen">{title} </span>
      {isMatch ? dealName : name}{' '}
      <small>
        {note}
        <span data-rules={view.rules}>{details.join(' · ')}</span>
      </small>
    </Title>
  );
}
