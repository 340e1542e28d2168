import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../kit/controls/button.tsx';
import { Confirm } from '../../../kit/controls/dialog.tsx';
import { DROP } from '../../../kit/icons/table.ts';
import { reportCrash } from '../../../kit/loading/crash.ts';
import { go } from '../../../kit/page/navigation.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { phonesIntroWords } from '../../../locales/en/phones-intro.ts';
import { type OpenTable, quitTable } from '../session/open-table.ts';

/** Gives the table up for good, and opens another page in its place. */
export const quitTo = (route: string, open: OpenTable): Promise<void> =>
  quitTable(open).then(() => go(route, { replace: true }), reportCrash);

/** Closes the host's table, or gives up a guest's seat, after asking. Home does neither. */
export function QuitButton({ open }: { readonly open: OpenTable }): JSX.Element {
  const words = phonesWords.value;
  const [isAsking, setIsAsking] = useState(false);
  const label = open.role === 'host' ? words.closeTable : words.leaveTable;
  return (
    <>
      <Button icon={DROP} label={label} onClick={() => setIsAsking(true)} />
      {isAsking && (
        <Confirm
          title={label}
          icon={DROP}
          label={label}
          onConfirm={() => quitTo('#/', open)}
          onClose={() => setIsAsking(false)}
        >
          <p>{phonesIntroWords.value.removeWhy[open.role]}</p>
        </Confirm>
      )}
    </>
  );
}
