import './notices.css';
import type { JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { isPlayerWaiting } from '../../pwa/connection.ts';
import { isInAppBrowser } from '../../pwa/install.ts';
import { LiveRegion } from '../kit/feedback/announce.tsx';
import { crash } from '../kit/loading/crash.ts';
import { lazy } from '../kit/loading/lazy.tsx';
import { hash, parseRoute } from '../kit/page/navigation.ts';
import { shellWords } from '../locales/en/shell.ts';
import { CrashPage } from './crash-page.tsx';
import { mayHaveNews } from './visit.ts';

const Notices = lazy(() => import('./notices.tsx'), { optional: true });
const InAppWarning = lazy(() => import('./in-app-warning.tsx'), { optional: true });

/** The table of routes names every chunk, so Rummy, whose first move has a budget in bytes, goes without it. */
async function loadScreen(screen: string) {
  if (screen === 'rummy') return import('../board/rummy/screen.tsx');
  const routes = await import('./routes.ts');
  return routes.loadScreen(screen);
}

export function App(): JSX.Element {
  return (
    <>
      {/* Keyed, so that no screen's state, or crash, outlives its route. */}
      <Route key={hash.value} route={hash.value} />
      <LiveRegion />
      {mayHaveNews.value && <Notices />}
      {isInAppBrowser && <InAppWarning />}
      {isPlayerWaiting.value && (
        <aside class="notice">
          <p role="alert">{shellWords.value.noConnection}</p>
        </aside>
      )}
    </>
  );
}

function Route({ route }: { readonly route: string }): JSX.Element {
  const [renderError] = useErrorBoundary(console.error);
  const { screen, path } = useMemo(() => parseRoute(route), [route]);
  const Screen = useMemo(() => lazy(() => loadScreen(screen)), [screen]);
  const error = renderError ?? crash.value;
  return error ? <CrashPage error={error} /> : <Screen path={path} />;
}
