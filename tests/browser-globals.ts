import { vi } from 'vitest';

// What the page's modules ask of a browser as they load. A test that is about one of these brings its own.
vi.stubGlobal('navigator', { languages: ['en-GB'] });
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {} }));
