import './calendar.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayNumber, dayOfNumber } from '../../daily/calendar.ts';
import { type Day, type GameName, MEDALS } from '../../games/types.ts';
import { Button, Icon } from '../kit/controls/button.tsx';
import { MedalShape } from '../kit/controls/medal-shape.tsx';
import { CHECK } from '../kit/icons/basic.ts';
import { BACKWARD, FORWARD } from '../kit/icons/pages.ts';
import { monthAndYear, weekdayLetter } from '../locales/dates.ts';
import { homeWords } from '../locales/en/home.ts';
import { medalWords } from '../locales/en/medals.ts';
import { shellWords } from '../locales/en/shell.ts';
import { placeInWeek } from '../locales/week.ts';
import { DayMark } from './day-mark.tsx';
import type { PlayerHistory } from './use-history.ts';

/** Months count from January 2026, as 0. */
const monthOf = (day: Day): number => (Number(day.slice(0, 4)) - 2026) * 12 + Number(day.slice(5, 7)) - 1;
const firstOf = (month: number): Day => new Date(Date.UTC(2026, month)).toISOString().slice(0, 10);

const range = (first: number, length: number): number[] => Array.from({ length }, (_, step) => first + step);

interface CalendarProps {
  readonly played: PlayerHistory;
  /** The number of the day to mark, whose month is shown first. */
  readonly chosen: number;
  /** Shows this game alone. */
  readonly game?: GameName;
  readonly onChoose: (day: Day) => void;
}

export function Calendar({ played: { index, today }, chosen, game, onChoose }: CalendarProps): JSX.Element {
  const words = homeWords.value;
  const [month, setMonth] = useState(monthOf(dayOfNumber(chosen)));
  const thisMonth = monthOf(dayOfNumber(today));
  const first = dayNumber(firstOf(month));
  const blanks = placeInWeek(firstOf(month));
  return (
    <section class="panel stack calendar">
      <div class="bar">
        <Button
          bare
          icon={BACKWARD}
          label={words.earlier}
          disabled={month === 0}
          onClick={() => setMonth(month - 1)}
        />
        <select
          aria-label={words.month}
          value={month}
          onChange={(event) => setMonth(Number(event.currentTarget.value))}
        >
          {range(0, thisMonth + 1).map((each) => (
            <option key={each} value={each}>
              {monthAndYear(firstOf(each))}
            </option>
          ))}
        </select>
        <Button
          bare
          icon={FORWARD}
          label={words.later}
          disabled={month >= thisMonth}
          onClick={() => setMonth(month + 1)}
        />
      </div>
      <div class="month">
        {range(first - blanks, 7).map((day) => (
          <span key={`weekday ${day}`} class="muted" aria-hidden="true">
            {weekdayLetter(dayOfNumber(day))}
          </span>
        ))}
        {range(first, dayNumber(firstOf(month + 1)) - first).map((day) => (
          <button
            key={day}
            type="button"
            style={{ gridColumnStart: day === first ? String(blanks + 1) : undefined }}
            disabled={day > today}
            aria-current={day === chosen ? 'true' : undefined}
            onClick={() => onChoose(dayOfNumber(day))}
          >
            <DayMark index={index} day={day} game={game}>
              {day - first + 1}
            </DayMark>
          </button>
        ))}
      </div>
      <Legend />
    </section>
  );
}

/** Each day already says all of this to a screen reader. */
function Legend(): JSX.Element {
  const words = homeWords.value;
  return (
    <p class="calendar-legend muted" aria-hidden="true">
      {MEDALS.map((medal) => (
        <span key={medal}>
          <i class="day-pip">
            <MedalShape medal={medal} />
          </i>
          {medalWords.value[medal]}
        </span>
      ))}
      <span>
        <i class="day-pip">
          <Icon path={CHECK} />
        </i>
        {words.noMedal}
      </span>
      <span>
        <i class="day-mark lit" />
        {words.streakDay}
      </span>
      <span>
        <i class="day-mark late" />
        {shellWords.value.late}
      </span>
    </p>
  );
}
