import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { today } from '../../daily/calendar.ts';
import { exportBackup } from '../../store/backup/export.ts';
import { backupWords } from '../locales/en/backup.ts';
import { Button } from '../shared/button.tsx';
import { DOWNLOAD, download } from './download.ts';
import { Fault } from './fault.tsx';

/** It needs no worker, so it still works on the crash page. */
export default function ExportButton({ primary = false }: { readonly primary?: boolean }): JSX.Element {
  const words = backupWords.value;
  const [hasFailed, setHasFailed] = useState(false);

  async function exportAll(): Promise<void> {
    const text = await exportBackup().catch(() => undefined);
    setHasFailed(text === undefined);
    if (text) download(`shiftrummy-${today()}.json`, 'application/json', text);
  }

  return (
    <>
      <Button primary={primary} icon={DOWNLOAD} label={words.export} onClick={exportAll} />
      {hasFailed && <Fault>{words.exportFailed}</Fault>}
    </>
  );
}
