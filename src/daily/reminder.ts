import type { Day } from '../games/types.ts';

interface Reminder {
  readonly title: string;
  readonly url: string;
  readonly from: Day;
  /** As a time field gives it: `08:30`. */
  readonly time: string;
  readonly now: Date;
}

/** RFC 5545 allows 75 bytes to a line; 18 characters fit however many bytes each takes. */
const foldLongLine = (line: string) =>
  new Blob([line]).size > 75 ? line.match(/.{1,18}/gu)?.join('\r\n ') : line;

const compact = (dateAndTime: string) => dateAndTime.replace(/[-:]/g, '');

const REVISIONS_BEGIN = Date.UTC(2026, 0);

/** A calendar takes an event that it knows only with a higher number. Seconds always rise, on any device. */
const revisionAt = (now: Date) => Math.max(0, Math.floor((now.getTime() - REVISIONS_BEGIN) / 1000));

/** An iCalendar file with one daily event. Its time names no zone, so it follows the player like the deal. */
export function reminderFile({ title, url, from, time, now }: Reminder): string {
  const text = title.replace(/[\\;,]/g, '\\$&');
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//ShiftRummy//Daily reminder//EN',
    'BEGIN:VEVENT',
    // One id for ever, so that a calendar replaces the reminder rather than adding a second.
    'UID:shiftrummy-daily-reminder',
    `SEQUENCE:${revisionAt(now)}`,
    `DTSTAMP:${compact(now.toISOString().slice(0, 19))}Z`,
    `DTSTART:${compact(`${from}T${time}:00`)}`,
    'DURATION:PT10M',
    'RRULE:FREQ=DAILY',
    'TRANSP:TRANSPARENT',
    `SUMMARY:${text}`,
    `URL:${url}`,
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `DESCRIPTION:${text}`,
    'TRIGGER:PT0S',
    'END:VALARM',
    'END:VEVENT',
    'END:VCALENDAR',
  ];
  return lines.map((line) => `${foldLongLine(line)}\r\n`).join('');
}
