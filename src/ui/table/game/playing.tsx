import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { nameOf } from '../../games/name.ts';
import { isTutorialOnOffer, TutorialOffer } from '../../games/tutorial-offer.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { EYE } from '../../kit/icons/pages.ts';
import { MENU } from '../../kit/icons/table.ts';
import { HomeButton, Title } from '../../kit/page/page.tsx';
import { coachWords } from '../../locales/en/coach.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { tableWords } from '../../locales/en/table.ts';
import Challenge from '../../sharing/challenge.tsx';
import { type Asked, CoachButton } from '../coach/coach-button.tsx';
import { Seen } from '../coach/seen.tsx';
import { Table } from '../play/table.tsx';
import { formatName } from '../session/names.ts';
import type { MatchProps } from '../session/props.ts';
import { Menu } from './menu.tsx';

/** The table, under a bar with the coach, the cards seen and the menu. */
export function Playing({ slot, session }: MatchProps): JSX.Element {
  const position = session.position.value;
  const { play } = session.save.current;
  const [open, setOpen] = useState<'menu' | 'seen'>();
  const close = (): void => setOpen(undefined);
  const [asked, setAsked] = useState<Asked>();
  const { seat } = position.view;
  // Advice and the tracker both tell of a hand, so they go when it is covered.
  const advice = seat !== null && asked?.moves === play.moves.length ? asked.advice : undefined;
  useLayoutEffect(close, [seat]);
  return (
    <Table
      session={session}
      pointAt={advice && ('card' in advice.move ? advice.move.card : advice.move.kind)}
    >
      <HomeButton />
      <Heading slot={slot} session={session} />
      <CoachButton key={seat} session={session} advice={advice} onAdvice={setAsked} />
      {play.moves.length === 0 && isTutorialOnOffer('table') ? (
        <TutorialOffer game="table" />
      ) : (
        <Button bare icon={EYE} label={coachWords.value.seen} onClick={() => setOpen('seen')} />
      )}
      <Button bare icon={MENU} label={tableWords.value.menu} onClick={() => setOpen('menu')} />
      {open === 'seen' && <Seen record={play} position={position} onClose={close} />}
      {open === 'menu' && <Menu position={position} onClose={close} />}
    </Table>
  );
}

function Heading({ slot, session }: MatchProps): JSX.Element {
  const { view } = session.position.value;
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
      {isMatch ? dealName : nameOf(session.save)}{' '}
      <small>
        <Challenge slot={slot} />
        <span>{details.join(' · ')}</span>
      </small>
    </Title>
  );
}
