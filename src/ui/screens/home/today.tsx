import type { JSX } from 'preact';
import { dayOfNumber, isBeforeFirstDay, today as localDay, timeToNextDeal } from '../../../daily/calendar.ts';
import { overallStreak } from '../../../daily/streaks.ts';
import { storageTrouble } from '../../../store/database.ts';
import { DayMark } from '../../history/day-mark.tsx';
import type { PlayerHistory } from '../../history/use-history.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { CLOCK, FLAME } from '../../kit/icons/pages.ts';
import { hoursAndMinutes, longDate, shortDate, weekdayLetter } from '../../locales/dates.ts';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';

/** The day's number, the streak and the time to the next deal. */
export function Today({ played: { index, today, now } }: { readonly played: PlayerHistory }): JSX.Element {
  const words = homeWords.value;
  if (isBeforeFirstDay(localDay(now))) {
    return (
      <section class="panel stack">
        <h2>{words.wrongClock}</h2>
        <p>{words.wrongClockWhy(shortDate(localDay(now)))}</p>
      </section>
    );
  }
  const { current, best } = overallStreak(index, today);
  const withoutStreak = best > 0 ? words.newStreak : words.noStreak;
  // Storage that cannot be read shows no results, which does not mean that there are none.
  const isKnown = current > 0 || !storageTrouble.value;
  return (
    <div class="today">
      <div>
        <p class="day-number">{shellWords.value.dayNumber(today)}</p>
        {isKnown && (
          <a class={`streak ${current > 0 ? 'burning' : ''}`} href="#/stats">
            <Icon path={FLAME} />
            {current > 0 ? words.streak(current) : withoutStreak}
          </a>
        )}
      </div>
      <div>
        <p class="muted">{longDate(dayOfNumber(today))}</p>
        <p class="muted next-deal">
          <Icon path={CLOCK} />
          {words.nextDeal(hoursAndMinutes(timeToNextDeal(now)))}
        </p>
      </div>
    </div>
  );
}

/** The last seven days, each a way into the archive. */
export function Week({ played: { index, today } }: { readonly played: PlayerHistory }): JSX.Element {
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => today - ago).filter((day) => day >= 1);
  return (
    <div class="week">
      {days.map((day) => (
        <a key={day} href={`#/archive/${dayOfNumber(day)}`} aria-current={day === today ? 'date' : undefined}>
          <DayMark index={index} day={day}>
            {weekdayLetter(dayOfNumber(day))}
          </DayMark>
        </a>
      ))}
    </div>
  );
}
