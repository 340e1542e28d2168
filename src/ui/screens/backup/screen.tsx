import './backup.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { checkBackup } from '../../../store/backup/check.ts';
import { countAside } from '../../../store/backup/export.ts';
import { BackupRefusal, readBackup } from '../../../store/backup/format.ts';
import { type Added, mergeBackup } from '../../../store/backup/merge.ts';
import { judgePlay, judgeRecord } from '../../games/referee.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { BOX, UPLOAD } from '../../kit/icons/pages.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { Emblem } from '../../kit/page/emblem.tsx';
import { Page } from '../../kit/page/page.tsx';
import { backupWords } from '../../locales/en/backup.ts';
import { homeWords } from '../../locales/en/home.ts';
import ExportButton from './export-button.tsx';

type Import = 'checking' | { readonly added: Added } | { readonly error: unknown };

export default function BackupScreen(): JSX.Element {
  const words = backupWords.value;
  const picker = useRef<HTMLInputElement>(null);
  const progress = useSignal(0);
  const [state, setState] = useState<Import>();
  const aside = useLoaded(countAside, [state]);

  async function importFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    progress.value = 0;
    setState('checking');
    try {
      const checked = await checkBackup(await readBackup(file), { judgeRecord, judgePlay }, (share) => {
        progress.value = share;
      });
      setState({ added: await mergeBackup(checked) });
    } catch (error) {
      setState({ error });
    }
    // Or choosing the same file again would raise no event.
    input.value = '';
  }

  return (
    <Page title={homeWords.value.backup}>
      <section class="panel stack">
        <Emblem icon={BOX} />
        <p>{words.why}</p>
        <ExportButton primary />
        {!!aside && <p class="muted">{words.aside(aside)}</p>}
      </section>
      <section class="panel stack">
        <p>{words.importWhy}</p>
        <Button
          icon={UPLOAD}
          label={words.import}
          disabled={state === 'checking'}
          onClick={() => picker.current?.click()}
        />
        <input ref={picker} type="file" hidden onChange={(event) => importFile(event.currentTarget)} />
        {state === 'checking' && (
          <label class="stack">
            {words.checking}
            <progress class="import-progress" value={progress} />
          </label>
        )}
        {typeof state === 'object' && 'error' in state && <Refusal error={state.error} />}
        <p class="imported" role="status">
          {typeof state === 'object' &&
            'added' in state &&
            words.imported(state.added.results, state.added.unfinished)}
        </p>
      </section>
    </Page>
  );
}

function Refusal({ error }: { readonly error: unknown }): JSX.Element {
  const { faults, unchanged } = backupWords.value;
  const isRefusal = error instanceof BackupRefusal;
  const detail = isRefusal ? error.message : String(error);
  return (
    <Fault>
      {faults[isRefusal ? error.fault : 'failed']} {detail && <code dir="ltr">{detail}</code>}
      {unchanged}
    </Fault>
  );
}
