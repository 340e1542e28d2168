import { computed, signal } from '@preact/signals';

// Import this file from the entry: a browser makes its offer once, soon after the page loads.

type InstallOffer = Event & { prompt(): Promise<unknown> };

const offer = signal<InstallOffer | undefined>(undefined);

/** Whether the browser will show its install dialog if `install` is called. */
export const canInstall = computed(() => offer.value !== undefined);

/** Whether this is the installed app, or the app was installed from this tab. */
export const installed = signal(matchMedia('(display-mode: standalone)').matches);

/** Whether installing means Share, then Add to Home Screen. Only Apple's browsers have `standalone`. */
export const needsIosSteps = (): boolean =>
  'standalone' in navigator && navigator.maxTouchPoints > 0 && !navigator.standalone;

/** Android marks an app's web view `wv`. On an iPhone it leaves out Safari's name, or adds the app's own. */
const WEB_VIEW = /; wv\)|iP(hone|ad)(?!.*Safari)|Instagram|FBAN|Line\/|Snapchat/;

/** Whether this is a browser inside another app, such as Instagram, whose storage no other browser shares. */
export const isInAppBrowser = WEB_VIEW.test(navigator.userAgent) && !installed.peek();

addEventListener('beforeinstallprompt', (event) => {
  // The browser's own banner would cover the board.
  event.preventDefault();
  offer.value = event as InstallOffer;
});

addEventListener('appinstalled', () => {
  offer.value = undefined;
  installed.value = true;
});

/** Shows the browser's install dialog. Call it from a tap. An offer can be used only once. */
export async function install(): Promise<void> {
  const taken = offer.value;
  offer.value = undefined;
  await taken?.prompt();
}
