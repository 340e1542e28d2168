import type { JSX } from 'preact';
import { dayNumber, dayOfNumber } from '../../../daily/calendar.ts';
import { DAYS_IN_A_WEEK, weekOf } from '../../../daily/league.ts';
import type { Day } from '../../../games/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { BACKWARD, FORWARD } from '../../kit/icons/pages.ts';
import { dateRange } from '../../locales/dates.ts';
import { leagueWords } from '../../locales/en/league.ts';

interface WeekBarProps {
  /** Any day of the week shown. */
  readonly day: Day;
  readonly today: Day;
  readonly onChoose: (day: Day) => void;
}

export function WeekBar({ day, today, onChoose }: WeekBarProps): JSX.Element {
  const words = leagueWords.value;
  const days = weekOf(day);
  const monday = dayNumber(days[0] ?? day);
  const sunday = monday + DAYS_IN_A_WEEK - 1;
  return (
    <header class="bar">
      <Button
        bare
        class="mirrored"
        icon={BACKWARD}
        label={words.earlier}
        disabled={monday <= 1}
        onClick={() => onChoose(dayOfNumber(monday - 1))}
      />
      <h2 aria-live="polite">{dateRange(dayOfNumber(monday), dayOfNumber(sunday))}</h2>
      <Button
        bare
        class="mirrored"
        icon={FORWARD}
        label={words.later}
        disabled={days.includes(today)}
        onClick={() => onChoose(dayOfNumber(sunday + 1))}
      />
    </header>
  );
}
