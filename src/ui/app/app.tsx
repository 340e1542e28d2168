import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { LiveRegion } from '../shared/announce.tsx';
import { lazy } from '../shared/lazy.tsx';
import { CrashPage, crash, NotFoundPage } from './dead-ends.tsx';
import { mayHaveNews } from './idle.ts';
import { hash, parseRoute, type ScreenProps } from './route.ts';

// A folder with a screen.tsx is a route: src/ui/stats/screen.tsx serves #/stats.
const screens = import.meta.glob<{ default: ComponentType<ScreenProps> }>('../*/screen.tsx');

const Notices = lazy(() => import('../notices/notices.tsx'), { optional: true });

export function App(): JSX.Element {
  return (
    <>
      {/* Keyed, so that no screen's state, or crash, outlives its route. */}
      <Route key={hash.value} route={hash.value} />
      <LiveRegion />
      {mayHaveNews.value && <Notices />}
    </>
  );
}

function Route({ route }: { readonly route: string }): JSX.Element {
  const [renderError] = useErrorBoundary(console.error);
  const { screen, path } = useMemo(() => parseRoute(route), [route]);
  const Screen = useMemo(() => {
    const load = screens[`../${screen}/screen.tsx`];
    return load ? lazy(load) : NotFoundPage;
  }, [screen]);
  const error = renderError ?? crash.value;
  return error ? <CrashPage error={error} /> : <Screen path={path} />;
}
