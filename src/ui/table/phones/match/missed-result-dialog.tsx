import type { JSX } from 'preact';
import { Dialog } from '../../../kit/controls/dialog.tsx';
import { phonesWords } from '../../../locales/en/phones.ts';
import type { RemoteSession } from '../session/remote-session.ts';

/** For a guest who was away from a match's end until its rematch, when the result is no longer sent. */
export function MissedResultDialog({ session }: { readonly session: RemoteSession }): JSX.Element | null {
  const words = phonesWords.value;
  const { hasMissedResult } = session;
  if (!hasMissedResult.value) return null;

  function close(): void {
    hasMissedResult.value = false;
  }

  return (
    <Dialog title={words.rematchBegun} onClose={close}>
      <p>{words.missedResult}</p>
    </Dialog>
  );
}
