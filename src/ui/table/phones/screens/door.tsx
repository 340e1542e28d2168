import type { JSX } from 'preact';
import { Button } from '../../../kit/controls/button.tsx';
import { HOME } from '../../../kit/icons/basic.ts';
import { DOOR } from '../../../kit/icons/phones.ts';
import { reportCrash } from '../../../kit/loading/crash.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { shellWords } from '../../../locales/en/shell.ts';
import { MessagePage } from '../parts/message-page.tsx';
import { PassOnePhone } from '../parts/pass-one-phone.tsx';
import { QuitButton } from '../parts/quit-button.tsx';
import { UpdateButton } from '../parts/update-button.tsx';
import { type OpenTable, storeNewPass } from '../session/open-table.ts';
import { lineTrouble } from '../session/trouble.ts';

interface DoorProps {
  readonly open: OpenTable;
  readonly onRetry: () => void;
}

/** Where a player waits until there is a table to show, or learns why there will be none. */
export function Door({ open, onRetry }: DoorProps): JSX.Element | null {
  const words = phonesWords.value;
  if (open.role === 'host') return null;
  const status = open.client.status.value;
  const { text, remedy } = lineTrouble(open) ?? { text: words.door.calling };
  const knockAgain = (): Promise<void> =>
    storeNewPass(open.invitation, open.pass.name).then(onRetry, reportCrash);
  return (
    <MessagePage icon={DOOR} text={text} isWaiting={status !== 'shut-out' && status !== 'ended'}>
      {status === 'shut-out' && <Button primary icon={DOOR} label={words.knockAgain} onClick={knockAgain} />}
      {remedy === 'update' && <UpdateButton />}
      {remedy === 'relay' && <PassOnePhone />}
      {status === 'ended' ? (
        <Button primary icon={HOME} label={shellWords.value.todaysGames} href="#/" />
      ) : (
        <QuitButton open={open} />
      )}
    </MessagePage>
  );
}
