import { vi } from 'vitest';

// What the page's modules ask of a browser as they load. A test that is about one of these brings its own.
vi.stubGlobal('navigator', { languages: ['en-GB'] });
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('matchMedia', (query: string) => ({
  // There are no frames here.
  matches: query.includes('reduced-motion'),
  addEventListener() {},
}));
