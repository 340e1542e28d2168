import { expect, test, vi } from 'vitest';

const MONDAY = '2026-12-21';

test.each([
  ['it-IT', 0],
  ['en-GB', 0],
  ['en-US', 1],
  ['pt-BR', 1],
  ['ar-EG', 2],
])('for %s, Monday is %i days into the week', async (tag, place) => {
  vi.resetModules();
  vi.stubGlobal('navigator', { languages: [tag, 'en-US'] });
  const { placeInWeek } = await import('../../../src/ui/locales/week.ts');
  expect(placeInWeek(MONDAY)).toBe(place);
});
