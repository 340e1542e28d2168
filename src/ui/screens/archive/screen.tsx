import './archive.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dayNumber, dayOfNumber, isDay } from '../../../daily/calendar.ts';
import type { Day } from '../../../games/types.ts';
import { Calendar } from '../../history/calendar.tsx';
import { DayGames } from '../../history/day-games.tsx';
import { type PlayerHistory, useHistory } from '../../history/use-history.ts';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { longDate } from '../../locales/dates.ts';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';
import DayShareButton from '../../sharing/day-share-button.tsx';

/** `#/archive`, or `#/archive/DAY` to start from that day. */
export default function ArchiveScreen({ path: [start = ''] }: ScreenProps): JSX.Element {
  const played = useHistory();
  return (
    <Page title={homeWords.value.archive} class="archive">
      {played && <Archive played={played} start={start} />}
    </Page>
  );
}

function Archive({ played, start }: { readonly played: PlayerHistory; readonly start: string }): JSX.Element {
  const [wanted, setWanted] = useState(start);
  const games = useRef<HTMLDivElement>(null);
  const day = isDay(wanted) ? Math.min(dayNumber(wanted), played.today) : played.today;
  const id = dayOfNumber(day);

  function choose(chosen: Day): void {
    setWanted(chosen);
    // So that Back from a game returns to this day. Unlike a new hash, it does not open the screen afresh.
    history.replaceState(null, '', `#/archive/${chosen}`);
    games.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <Calendar played={played} chosen={day} onChoose={choose} />
      <div class="stack" ref={games}>
        <h2 aria-live="polite">
          {shellWords.value.dayNumber(day)} · {longDate(id)}
        </h2>
        <DayGames day={day} played={played} offersReplay />
        <DayShareButton day={id} />
        {day < played.today && <p class="muted">{homeWords.value.lateWhy}</p>}
      </div>
    </>
  );
}
