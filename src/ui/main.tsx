import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import '../pwa/install.ts';
import { render } from 'preact';
import { loadSettings } from '../store/settings.ts';
import { App } from './app/app.tsx';
import { parseRoute } from './app/route.ts';
import { followLanguage } from './locales/language.ts';
import { followAppearance } from './shared/appearance.ts';

async function start(): Promise<void> {
  await loadSettings();
  followAppearance();
  const isColdRummy = parseRoute(location.hash).screen === 'rummy' && !navigator.serviceWorker?.controller;
  await followLanguage(isColdRummy);
  render(<App />, document.body);
}

void start();
