import './day-mark.css';
import type { JSX } from 'preact';
import { dayOfNumber } from '../../daily/calendar.ts';
import { type Ledger, lineOn } from '../../daily/result-index.ts';
import { GAMES } from '../../games/types.ts';
import { longDate } from '../locales/dates.ts';
import { homeWords } from '../locales/en/home.ts';

interface DayMarkProps {
  readonly ledger: Ledger;
  /** The day's number. */
  readonly day: number;
  /** What the day is called on screen. */
  readonly children: string | number;
}

/** A day, lit if it kept the streak, with a pip for each game: solid if played on time, hollow if late. */
export function DayMark({ ledger, day, children }: DayMarkProps): JSX.Element {
  const words = homeWords.value;
  const lines = GAMES.map((game) => lineOn(ledger[game], day));
  const finished = lines.filter((line) => line !== undefined);
  const counts = finished.some((line) => line.counts);
  const facts = [
    longDate(dayOfNumber(day)),
    finished.length > 0 && words.finishedOnDay(finished.length),
    counts && words.streakDay,
    finished.some((line) => line.late) && words.late,
  ];
  return (
    <span class={`day-mark ${counts ? 'lit' : ''}`} role="img" aria-label={facts.filter(Boolean).join(', ')}>
      {children}
      <span class="day-pips">
        {lines.map((line, place) => (
          <i key={GAMES[place]} class={line && (line.late ? 'late' : 'done')} />
        ))}
      </span>
    </span>
  );
}
