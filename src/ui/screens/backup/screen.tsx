import './backup.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { checkBackup } from '../../../store/backup/check.ts';
import { BackupRefusal, readBackup } from '../../../store/backup/format.ts';
import { type ImportReport, mergeBackup } from '../../../store/backup/merge.ts';
import { listTables } from '../../../store/phone-tables.ts';
import * as referee from '../../games/referee.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { BOX, UPLOAD } from '../../kit/icons/pages.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { Emblem } from '../../kit/page/emblem.tsx';
import { Page } from '../../kit/page/page.tsx';
import { backupWords } from '../../locales/en/backup.ts';
import { homeWords } from '../../locales/en/home.ts';
import { AsideList } from './aside-list.tsx';
import ExportButton from './export-button.tsx';

type Import = 'checking' | { readonly report: ImportReport } | { readonly error: unknown };

export default function BackupScreen(): JSX.Element {
  const words = backupWords.value;
  const picker = useRef<HTMLInputElement>(null);
  const progress = useSignal(0);
  const [state, setState] = useState<Import>();
  const tables = useLoaded(listTables, []);
  const report = typeof state === 'object' && 'report' in state ? state.report : undefined;

  async function importFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    progress.value = 0;
    setState('checking');
    try {
      const checked = await checkBackup(await readBackup(file), referee, (share) => {
        progress.value = share;
      });
      setState({ report: await mergeBackup(checked) });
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
        {!!tables?.length && <p class="muted">{words.tablesLeftOut}</p>}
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
        <div class="imported" role="status">
          {report && <Report report={report} />}
        </div>
      </section>
      <AsideList lastImport={report} />
    </Page>
  );
}

function Report({ report }: { readonly report: ImportReport }): JSX.Element {
  const words = backupWords.value;
  const kinds = (Object.keys(words.report) as (keyof typeof words.report)[]).filter(
    (kind) => report[kind] > 0,
  );
  return (
    <>
      <p>{words.imported(report.results, report.unfinished)}</p>
      {kinds.map((kind) => (
        <p key={kind} class="import-detail">
          {words.report[kind](report[kind])}
        </p>
      ))}
    </>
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
