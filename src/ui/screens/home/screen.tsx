import './home.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dayOfNumber } from '../../../daily/calendar.ts';
import { nextGame } from '../../../daily/next-game.ts';
import { listGames } from '../../../store/game-list.ts';
import { type ListedTable, listTables } from '../../../store/phone-tables.ts';
import { removalCount } from '../../../store/unfinished.ts';
import { DayGames } from '../../history/day-games.tsx';
import { type PlayerHistory, useHistory } from '../../history/use-history.ts';
import { Button } from '../../kit/controls/button.tsx';
import { SLIDERS } from '../../kit/icons/pages.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { markScreenReady } from '../../kit/page/first-screen.ts';
import { Title } from '../../kit/page/page.tsx';
import { shellWords } from '../../locales/en/shell.ts';
import DayShareButton from '../../sharing/day-share-button.tsx';
import { CourseOffer } from './course-offer.tsx';
import { DayCard } from './day-card.tsx';
import { GameLists } from './game-lists.tsx';
import { livelyTable, PhoneTables, TableOffer } from './phone-tables.tsx';
import { Places } from './places.tsx';
import { Today, Week } from './today.tsx';

export default function HomeScreen(): JSX.Element {
  const tables = useLoaded(listTables, [removalCount.value]);
  const played = useHistory();
  return (
    <main class="page home">
      <header class="bar">
        <img src="./icon.svg" alt="" width={36} height={36} />
        <Title title="ShiftRummy">
          Shift<span>Rummy</span>
        </Title>
        <Button bare icon={SLIDERS} label={shellWords.value.settings} href="#/settings" />
      </header>
      {played && tables && <Contents played={played} tables={tables} />}
    </main>
  );
}

interface ContentsProps {
  readonly played: PlayerHistory;
  readonly tables: readonly ListedTable[];
}

function Contents({ played, tables }: ContentsProps): JSX.Element {
  // Read after the cards are shown, since years of matches would hold them up.
  const games = useLoaded(() => listGames(played.unfinished), [played.unfinished]);
  useEffect(() => {
    markScreenReady();
    import('../../board/medals/awards.ts').then((awards) => awards.storePendingMedals()).catch(console.warn);
  }, []);
  const table = livelyTable(tables, played.now);
  const isDayDone = !nextGame(played.index, played.today);
  return (
    <>
      <Today played={played} />
      {table ? <TableOffer table={table} /> : <CourseOffer played={played} />}
      {isDayDone ? <DayCard played={played} /> : <DayGames day={played.today} played={played} />}
      {games && (
        <>
          {!isDayDone && <DayShareButton day={dayOfNumber(played.today)} />}
          <Week played={played} />
          <PhoneTables tables={tables} />
          <GameLists games={games} today={played.today} />
          <Places />
        </>
      )}
    </>
  );
}
