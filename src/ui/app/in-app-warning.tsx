import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/controls/button.tsx';
import { CLOSE } from '../kit/icons/basic.ts';
import { installWords } from '../locales/en/install.ts';
import { shellWords } from '../locales/en/shell.ts';

/** Under whichever screen a link led to, so that it is seen before the first move. */
export default function InAppWarning(): JSX.Element | null {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  return (
    <aside class="notice">
      <p role="alert">{installWords.value.inAppWarning}</p>
      <Button bare icon={CLOSE} label={shellWords.value.close} onClick={() => setClosed(true)} />
    </aside>
  );
}
