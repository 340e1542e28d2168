import { firefox } from '@playwright/test';
import { type Driver, requireProgram } from './driver.ts';

export const findFirefox = (): string => requireProgram(['firefox-esr', 'firefox'], ['firefox-esr']);

/** A stock Firefox, driven over WebDriver BiDi. */
export async function startFirefox(): Promise<Driver> {
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath: findFirefox() });
  const page = await browser.newPage({ viewport: { width: 390, height: 760 } });
  return {
    version: `Firefox ${browser.version()}`,
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument = '') => page.evaluate(script, argument) as never,
    async press(points) {
      for (const [index, { x, y }] of points.entries()) {
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}
