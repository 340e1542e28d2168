import type { JSX } from 'preact';
import { Button } from '../kit/controls/button.tsx';
import { RESTART } from '../kit/icons/basic.ts';
import { lazy } from '../kit/loading/lazy.tsx';
import { Page } from '../kit/page/page.tsx';
import { shellWords } from '../locales/en/shell.ts';

const ExportButton = lazy(() => import('../screens/backup/export-button.tsx'), { optional: true });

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
