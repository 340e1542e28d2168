import './league.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayOfNumber, isDay } from '../../../daily/calendar.ts';
import { weekOf } from '../../../daily/league.ts';
import type { Day } from '../../../games/types.ts';
import { MOST_FRIENDS } from '../../../store/league/filing.ts';
import { readWeek } from '../../../store/league/week.ts';
import { useHistory } from '../../history/use-history.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { PLUS } from '../../kit/icons/table.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { leagueWords } from '../../locales/en/league.ts';
import DayShareButton from '../../sharing/day-share-button.tsx';
import type { PasteReport } from '../friend/file-pasted.ts';
import { PasteBox } from '../friend/paste-box.tsx';
import { WeekTable } from './table.tsx';
import { WeekBar } from './week-bar.tsx';

/** `#/league` is this week's, and `#/league/DAY` that day's week. */
export default function LeagueScreen({ path: [dayInRoute = ''] }: ScreenProps): JSX.Element | null {
  const words = leagueWords.value;
  const playerHistory = useHistory();
  const [chosenDay, setChosenDay] = useState(isDay(dayInRoute) ? dayInRoute : undefined);
  const [changes, setChanges] = useState(0);
  const [isPasting, setPasting] = useState(false);
  const today = playerHistory && dayOfNumber(playerHistory.today);
  const day = today && chosenDay && chosenDay < today ? chosenDay : today;

  const week = useLoaded(async () => {
    if (!day || !today) return undefined;
    const days = weekOf(day);
    return { days, players: await readWeek(days, today).catch(() => 'failed' as const) };
  }, [day, today, changes, playerHistory?.index]);
  if (!week || !day || !today) return null;

  const readAgain = (): void => setChanges((count) => count + 1);

  function showWeekOf(chosen: Day): void {
    setChosenDay(chosen);
    // So that Back from a friend's game returns to this week. To open the route would lose the focus.
    history.replaceState(null, '', `#/league/${chosen}`);
  }

  function showFiled({ lastDay }: PasteReport): void {
    if (lastDay) showWeekOf(lastDay);
    readAgain();
  }

  const { days, players } = week;
  return (
    <Page title={words.title}>
      <Button primary icon={PLUS} label={words.addGames} onClick={() => setPasting(true)} />
      <section class="panel stack league">
        <WeekBar day={day} today={today} onChoose={showWeekOf} />
        {players === 'failed' ? (
          <Fault>{words.readFailed}</Fault>
        ) : (
          <WeekTable days={days} players={players} onChange={readAgain} />
        )}
      </section>
      <DayShareButton day={today} />
      {isPasting && (
        <Dialog title={words.addGames} onClose={() => setPasting(false)}>
          <PasteBox icon={PLUS} label={words.add} onFiled={showFiled} />
          <small class="muted">{words.friendLimit(MOST_FRIENDS)}</small>
        </Dialog>
      )}
    </Page>
  );
}
