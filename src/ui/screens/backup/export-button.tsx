import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { today } from '../../../daily/calendar.ts';
import { exportBackup } from '../../../store/backup/export.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { DOWNLOAD } from '../../kit/icons/pages.ts';
import { download } from '../../kit/page/download.ts';
import { backupWords } from '../../locales/en/backup.ts';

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
