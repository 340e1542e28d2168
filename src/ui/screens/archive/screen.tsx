import './archive.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dayNumber, dayOfNumber, isDay } from '../../../daily/calendar.ts';
import { resultOn } from '../../../daily/result-index.ts';
import { type Day, GAME_NAMES } from '../../../games/types.ts';
import { routeOf } from '../../games/game-route.tsx';
import { Calendar } from '../../history/calendar.tsx';
import { GameCard } from '../../history/game-card.tsx';
import { type PlayerHistory, useHistory } from '../../history/use-history.ts';
import { Button } from '../../kit/controls/button.tsx';
import { RESTART } from '../../kit/icons/basic.ts';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { longDate } from '../../locales/dates.ts';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';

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
  const { dayNumber: numbered, practice } = shellWords.value;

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
          {numbered(day)} · {longDate(id)}
        </h2>
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} day={day} played={played}>
            {resultOn(played.index[game], day) && (
              <Button icon={RESTART} label={practice} href={routeOf({ game, id, practice: true })} />
            )}
          </GameCard>
        ))}
        {day < played.today && <p class="muted">{homeWords.value.lateWhy}</p>}
      </div>
    </>
  );
}
