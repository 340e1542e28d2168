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
  const [fault, setFault] = useState<'exportFailed' | 'exportPartial'>();

  async function exportAll(): Promise<void> {
    const exported = await exportBackup().catch(() => undefined);
    if (!exported) return setFault('exportFailed');
    const { text, isPartial } = exported;
    setFault(isPartial ? 'exportPartial' : undefined);
    download(`shiftrummy-${today()}${isPartial ? '-partial' : ''}.json`, 'application/json', text);
  }

  return (
    <>
      <Button primary={primary} icon={DOWNLOAD} label={words.export} onClick={exportAll} />
      {fault && <Fault>{words[fault]}</Fault>}
    </>
  );
}
