import '../kit/styles/tokens.css';
import '../kit/styles/base.css';
import '../kit/styles/controls.css';
import '../../pwa/install.ts';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { waitIfOffline } from '../../pwa/connection.ts';
import { registerServiceWorker } from '../../pwa/updates.ts';
import { loadSettings } from '../../store/settings.ts';
import { whenWorkerFailsToLoad } from '../../worker/client.ts';
import { guardDoubleTaps } from '../kit/controls/double-tap.ts';
import { followBrowserTranslation } from '../kit/page/browser-translation.ts';
import { isFirstScreenReady } from '../kit/page/first-screen.ts';
import { parseRoute } from '../kit/page/navigation.ts';
import { followAppearance } from '../kit/styles/appearance.ts';
import { followLanguage } from '../locales/loading/follow-language.ts';
import { App } from './app.tsx';

async function start(): Promise<void> {
  await loadSettings();
  followAppearance();
  const isColdRummy = parseRoute(location.hash).screen === 'rummy' && !navigator.serviceWorker?.controller;
  await followLanguage(isColdRummy);
  whenWorkerFailsToLoad(waitIfOffline);
  guardDoubleTaps();
  render(<App />, document.body);
  followBrowserTranslation();
  effect(() => {
    if (isFirstScreenReady.value) void registerServiceWorker();
  });
}

void start();
