import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { shellWords } from '../locales/en/shell.ts';
import { Button } from '../shared/button.tsx';
import { HOME, RESTART } from '../shared/icons.ts';
import { lazy } from '../shared/lazy.tsx';
import { Page } from '../shared/page.tsx';

const ExportButton = lazy(() => import('../backup/export-button.tsx'), { optional: true });

export const crash = signal<unknown>();

/** For faults outside rendering, which no error boundary sees: `work().catch(reportCrash)`. */
export function reportCrash(error: unknown): void {
  console.error(error);
  crash.value = error;
}

addEventListener('hashchange', () => {
  crash.value = undefined;
});

export function CrashPage({ error }: { readonly error: unknown }): JSX.Element {
  const words = shellWords.value;
  return (
    <Page title={words.crashed}>
      <section class="panel stack">
        <p>{words.crashedWhy}</p>
        <code dir="ltr">{String(error)}</code>
        <Button primary icon={RESTART} label={words.reload} onClick={() => location.reload()} />
        <ExportButton />
      </section>
    </Page>
  );
}

/** With `id`, the route is known and the deal's id is what is wrong. */
export function NotFoundPage({ id }: { readonly id?: string; readonly path?: unknown }): JSX.Element {
  const words = shellWords.value;
  return (
    <DeadEnd
      title={id === undefined ? words.noSuchPage : words.noSuchDeal}
      why={id === undefined ? words.noSuchPageWhy : words.noSuchDealWhy}
      culprit={id ?? location.hash}
    />
  );
}

interface DeadEndProps {
  readonly title: string;
  readonly why: string;
  readonly culprit: string;
}

export function DeadEnd({ title, why, culprit }: DeadEndProps): JSX.Element {
  return (
    <Page title={title}>
      <section class="panel stack">
        <code dir="ltr">{culprit.slice(0, 80)}</code>
        <p>{why}</p>
        <Button primary icon={HOME} label={shellWords.value.todaysGames} href="#/" />
      </section>
    </Page>
  );
}
