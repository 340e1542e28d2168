/** From 0 for Monday, by Zeller's congruence. Its year starts in March, so that a leap day comes last. */
export function weekdayOf(date: string): number {
  const [calendarYear = 0, month = 0, day = 0] = date.split('-').map(Number);
  const year = month < 3 ? calendarYear - 1 : calendarYear;
  const monthsSinceMarch = (month + 9) % 12;
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return (year + leapDays + Math.floor((13 * monthsSinceMarch + 7) / 5) + day) % 7;
}
