import './day-mark.css';
import type { JSX } from 'preact';
import { dayOfNumber } from '../../daily/calendar.ts';
import { type ResultIndex, resultOn } from '../../daily/result-index.ts';
import { GAME_NAMES } from '../../games/types.ts';
import { longDate } from '../locales/dates.ts';
import { homeWords } from '../locales/en/home.ts';
import { shellWords } from '../locales/en/shell.ts';

interface DayMarkProps {
  readonly index: ResultIndex;
  /** The day's number. */
  readonly day: number;
  /** What the day is called on screen. */
  readonly children: string | number;
}

/** A day, lit if it kept the streak, with a pip for each game: solid if played on time, hollow if late. */
export function DayMark({ index, day, children }: DayMarkProps): JSX.Element {
  const words = homeWords.value;
  const results = GAME_NAMES.map((game) => resultOn(index[game], day));
  const finished = results.filter((result) => result !== undefined);
  const counts = finished.some((result) => result.counts);
  const facts = [
    longDate(dayOfNumber(day)),
    finished.length > 0 && words.finishedOnDay(finished.length),
    counts && words.streakDay,
    finished.some((result) => result.late) && shellWords.value.late,
  ];
  return (
    <span class={`day-mark ${counts ? 'lit' : ''}`} role="img" aria-label={facts.filter(Boolean).join(', ')}>
      {children}
      <span class="day-pips">
        {results.map((result, place) => (
          <i key={GAME_NAMES[place]} class={result && (result.late ? 'late' : 'done')} />
        ))}
      </span>
    </span>
  );
}
