import { expect, test } from 'vitest';
import { reminderFile } from '../../src/daily/reminder.ts';

const title = `Play, now; ${'आज के खेल 🃏 '.repeat(5)}`;
const url = 'https://example.org/cards/';
const file = reminderFile({
  title,
  url,
  from: '2026-12-25',
  time: '08:30',
  now: new Date('2026-12-25T17:01:02Z'),
});

test('the reminder repeats daily at a local time, with an alarm', () => {
  expect(file.replaceAll('\r\n ', '').split('\r\n')).toEqual(
    expect.arrayContaining([
      'DTSTAMP:20261225T170102Z',
      'DTSTART:20261225T083000',
      'RRULE:FREQ=DAILY',
      'BEGIN:VALARM',
      `URL:${url}`,
      `SUMMARY:${title.replace('Play, now;', 'Play\\, now\\;')}`,
    ]),
  );
});

test('no line is longer than 75 bytes', () => {
  expect(Math.max(...file.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
});

test('a later file has a higher sequence number, so that it replaces the earlier one', () => {
  const sequenceAt = (now: string) =>
    Number(
      reminderFile({ title, url, from: '2026-12-25', time: '08:30', now: new Date(now) }).match(
        /^SEQUENCE:(\d+)\r$/m,
      )![1],
    );
  expect(sequenceAt('2026-12-25T17:01:03Z')).toBeGreaterThan(sequenceAt('2026-12-25T17:01:02Z'));
  expect(sequenceAt('2025-06-01T00:00:00Z')).toBe(0);
  expect(sequenceAt('2090-01-01T00:00:00Z'), 'the format’s largest integer').toBeLessThan(2 ** 31);
});
