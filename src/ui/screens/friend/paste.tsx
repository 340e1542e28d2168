import '../../kit/controls/text-box.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { readLink } from '../../../games/link/read.ts';
import type { LinkFault } from '../../../games/link/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { LINK } from '../../kit/icons/pages.ts';
import { go } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { linkWords } from '../../locales/en/link.ts';

/** For links that a phone opens outside the app, and for trying again with one that would not open. */
export function PastePage({
  fault: faultOnArrival,
}: {
  readonly fault?: LinkFault | undefined;
}): JSX.Element {
  const words = linkWords.value;
  const box = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState(faultOnArrival);

  function open(): void {
    const record = readLink(box.current?.value ?? '');
    if (typeof record === 'string') setFault(record);
    else go(record.route);
  }

  return (
    <Page title={homeWords.value.openLink}>
      <section class="panel stack">
        {fault && <Fault>{words.faults[fault]}</Fault>}
        <label class="stack">
          {words.pasteHere}
          <textarea ref={box} class="text-box" dir="ltr" rows={5} spellcheck={false} autocapitalize="off" />
        </label>
        <Button primary icon={LINK} label={words.open} onClick={open} />
      </section>
    </Page>
  );
}
