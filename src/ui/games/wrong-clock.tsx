import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { freshPracticeId, today } from '../../daily/calendar.ts';
import type { GameName } from '../../games/types.ts';
import { Button } from '../kit/controls/button.tsx';
import { DIE } from '../kit/icons/pages.ts';
import { Page } from '../kit/page/page.tsx';
import { shortDate } from '../locales/dates.ts';
import { homeWords } from '../locales/en/home.ts';
import { GAME_UI } from './registry.ts';

/** In place of a daily game, on a device whose clock is set before the first day. */
export default function WrongClockPage({ game }: { readonly game: GameName }): JSX.Element {
  const words = homeWords.value;
  const { label, route } = GAME_UI[game].practice(useMemo(freshPracticeId, []));
  return (
    <Page title={words.wrongClock}>
      <section class="panel stack">
        <p>{words.wrongClockWhy(shortDate(today()))}</p>
        <Button primary icon={DIE} label={label} href={route} />
      </section>
    </Page>
  );
}
