import { computed, type ReadonlySignal } from '@preact/signals';
import type { Day } from '../../games/types.ts';
import { locale } from './language.ts';

type DateWriter = (day: Day) => string;

/** A day is parsed as midnight in UTC, so it is written in UTC too; and on the calendar that names the deals. */
const dateFormat = (options: Intl.DateTimeFormatOptions): ReadonlySignal<Intl.DateTimeFormat> =>
  computed(
    () =>
      new Intl.DateTimeFormat(locale.value, {
        ...options,
        timeZone: 'UTC',
        calendar: 'gregory',
        numberingSystem: 'latn',
      }),
  );

function dateWriter(options: Intl.DateTimeFormatOptions): DateWriter {
  const format = dateFormat(options);
  return (day) => format.value.format(Date.parse(day));
}

export const longDate = dateWriter({ weekday: 'long', day: 'numeric', month: 'long' });
export const shortDate = dateWriter({ day: 'numeric', month: 'short', year: 'numeric' });
export const monthAndYear = dateWriter({ month: 'long', year: 'numeric' });
export const weekdayLetter = dateWriter({ weekday: 'narrow' });

const dayAndMonth = dateFormat({ day: 'numeric', month: 'short' });

/** “21–27 Dec” */
export const dateRange = (first: Day, last: Day): string =>
  dayAndMonth.value.formatRange(Date.parse(first), Date.parse(last));

const longWeekday = dateWriter({ weekday: 'long' });

/** From 0 for Monday, which is how January 2024 began. */
export const weekdayName = (weekday: number): string => longWeekday(`2024-01-0${weekday + 1}`);

/** “7h 12m”, rounded up so that it never says that no time is left. */
export function hoursAndMinutes(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000);
  const write = (value: number, unit: string) =>
    value.toLocaleString(locale.value, {
      style: 'unit',
      unit,
      unitDisplay: 'narrow',
      numberingSystem: 'latn',
    });
  const rest = write(minutes % 60, 'minute');
  return minutes < 60 ? rest : `${write(Math.floor(minutes / 60), 'hour')} ${rest}`;
}
