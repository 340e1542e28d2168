import { afterEach, expect, test, vi } from 'vitest';
import {
  dayNumber,
  freshPracticeId,
  isDay,
  slotFor,
  timeToNextDeal,
  today,
} from '../../src/daily/calendar.ts';

afterEach(() => vi.unstubAllEnvs());

// Clocks change at midnight in Santiago, Havana and Beirut, and by half an hour on Lord Howe Island.
const zones = [
  'Etc/GMT+12',
  'America/Santiago',
  'America/Havana',
  'Europe/London',
  'Asia/Beirut',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'Pacific/Kiritimati',
];

test.each(zones)('the day number rises by one at each midnight of ten years in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  let now = new Date(2026, 0, 1, 12);
  for (let number = 1; number <= 3653; number++) {
    now = new Date(now.getTime() + timeToNextDeal(now));
    const around = [new Date(now.getTime() - 1), now].map((time) => dayNumber(today(time)));
    expect(around).toEqual([number, number + 1]);
  }
});

test('today is the local date', () => {
  const instant = new Date('2026-12-25T11:00Z');
  vi.stubEnv('TZ', 'Etc/GMT+12');
  expect(today(instant)).toBe('2026-12-24');
  vi.stubEnv('TZ', 'Pacific/Kiritimati');
  expect(today(instant)).toBe('2026-12-26');
});

test('only real dates from day no. 1 are days', () => {
  expect(['2026-01-01', '2028-02-29'].every(isDay)).toBe(true);
  expect(['2025-12-31', '2026-02-29', '2026-13-01', '2026-1-1', ''].some(isDay)).toBe(false);
  expect(slotFor('maze', freshPracticeId(), false)).toMatchObject({ practice: true });
});

test('a future day is closed until it has begun somewhere, and is then practice', () => {
  vi.stubEnv('TZ', 'Europe/London');
  const at = (time: string, id: string) => slotFor('rummy', id, false, new Date(`2026-12-25T${time}Z`));
  expect(at('09:59', '2026-12-26')).toBe('future');
  expect(at('10:00', '2026-12-26')).toMatchObject({ practice: true });
  expect(at('23:59', '2026-12-27')).toBe('future');
  expect(at('10:00', '2026-12-25')).toMatchObject({ practice: false });
  expect(at('10:00', 'lunch')).toMatchObject({ practice: true });
  expect(at('10:00', 'Lunch')).toBe('no-such-deal');
});
