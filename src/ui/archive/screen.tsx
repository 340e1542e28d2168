import './archive.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dayNumber, dayOfNumber, isDay } from '../../daily/calendar.ts';
import { lineOn } from '../../daily/ledger.ts';
import { type Day, GAMES } from '../../daily/types.ts';
import { routeOf } from '../app/game-route.tsx';
import type { ScreenProps } from '../app/route.ts';
import { longDate } from '../home/dates.ts';
import { GameCard } from '../home/game-card.tsx';
import { type Journal, useJournal } from '../home/journal.ts';
import { homeWords } from '../locales/en/home.ts';
import { shellWords } from '../locales/en/shell.ts';
import { Button } from '../shared/button.tsx';
import { RESTART } from '../shared/icons.ts';
import { Page } from '../shared/page.tsx';
import { Calendar } from './calendar.tsx';

/** `#/archive`, or `#/archive/DAY` to start from that day. */
export default function ArchiveScreen({ path: [start = ''] }: ScreenProps): JSX.Element {
  const journal = useJournal();
  return (
    <Page title={homeWords.value.archive} class="archive">
      {journal && <Archive journal={journal} start={start} />}
    </Page>
  );
}

function Archive({ journal, start }: { readonly journal: Journal; readonly start: string }): JSX.Element {
  const [wanted, setWanted] = useState(start);
  const games = useRef<HTMLDivElement>(null);
  const day = isDay(wanted) ? Math.min(dayNumber(wanted), journal.today) : journal.today;
  const id = dayOfNumber(day);
  const { dayNumber: numbered, practice } = shellWords.value;

  function choose(chosen: Day): void {
    setWanted(chosen);
    // So that Back from a game returns to this day. Unlike a new hash, it does not open the screen afresh.
    history.replaceState(null, '', `#/archive/${chosen}`);
    games.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <Calendar journal={journal} chosen={day} onChoose={choose} />
      <div class="stack" ref={games}>
        <h2 aria-live="polite">
          {numbered(day)} · {longDate(id)}
        </h2>
        {GAMES.map((game) => (
          <GameCard key={game} game={game} day={day} journal={journal}>
            {lineOn(journal.ledger[game], day) && (
              <Button icon={RESTART} label={practice} href={routeOf({ game, id, practice: true })} />
            )}
          </GameCard>
        ))}
        {day < journal.today && <p class="muted">{homeWords.value.lateWhy}</p>}
      </div>
    </>
  );
}
