import { vi } from 'vitest';

// The page's messages ask the browser for its languages as they load, and Node 20 has no `navigator`.
vi.stubGlobal('navigator', { languages: ['en-GB'] });
