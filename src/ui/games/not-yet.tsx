import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { freshPracticeId, isBeforeFirstDay, today } from '../../daily/calendar.ts';
import type { GameName, Slot } from '../../games/types.ts';
import { Button } from '../kit/controls/button.tsx';
import { DIE } from '../kit/icons/pages.ts';
import { DeadEnd } from '../kit/page/dead-end.tsx';
import { Page } from '../kit/page/page.tsx';
import { shortDate } from '../locales/dates.ts';
import { deadEndWords } from '../locales/en/dead-end.ts';
import { homeWords } from '../locales/en/home.ts';
import { shellWords } from '../locales/en/shell.ts';
import { GAME_UI } from './registry.ts';

/** For a day that is still to come, unless it is the device's clock that is behind. */
export function NotYetPage({ game, id }: Pick<Slot, 'game' | 'id'>): JSX.Element {
  const { notYet, notYetWhy } = deadEndWords.value;
  if (isBeforeFirstDay(today())) return <WrongClockPage game={game} />;
  return <DeadEnd title={notYet} why={notYetWhy} culprit={id} />;
}

/** In place of a daily game, on a device whose clock is set before the first day. */
export function WrongClockPage({ game }: { readonly game: GameName }): JSX.Element {
  const words = homeWords.value;
  const route = GAME_UI[game].practiceRoute(useMemo(freshPracticeId, []));
  return (
    <Page title={words.wrongClock}>
      <section class="panel stack">
        <p>{words.wrongClockWhy(shortDate(today()))}</p>
        <Button primary icon={DIE} label={shellWords.value.practice} href={route} />
      </section>
    </Page>
  );
}
