import { test as setup } from '@playwright/test';
import { findFirefox } from './firefox.ts';
import { findWebKit } from './webkit.ts';

// Whatever is missing is installed here, so that no test's clock runs meanwhile.
setup('find or install Firefox and WebKit', () => {
  findFirefox();
  findWebKit();
});
