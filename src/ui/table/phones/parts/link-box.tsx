import '../../../kit/controls/text-box.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../../kit/controls/button.tsx';
import { announce } from '../../../kit/feedback/announce.tsx';
import { CHECK } from '../../../kit/icons/basic.ts';
import { SHARE } from '../../../kit/icons/pages.ts';
import { COPY } from '../../../kit/icons/phones.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { shareWords } from '../../../locales/en/share.ts';
import { offerToSheet } from '../../../sharing/share-text-button.tsx';

/** Answers whether the box's text reached the clipboard. */
async function copyFrom(box: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A page on plain HTTP has no `clipboard`, but may still copy what is selected.
    box.select();
    return document.execCommand('copy');
  }
}

/** A link to copy, or to send through the share sheet where there is one. */
export function LinkBox({ link }: { readonly link: string }): JSX.Element {
  const words = phonesWords.value;
  const box = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'selected'>();

  async function copy(): Promise<void> {
    const isCopied = box.current !== null && (await copyFrom(box.current));
    setOutcome(isCopied ? 'copied' : 'selected');
    announce(isCopied ? shareWords.value.copied : words.copyByHand);
  }

  async function share(): Promise<void> {
    if (!(await offerToSheet({ text: words.message(link) }))) await copy();
  }

  return (
    <>
      <input
        ref={box}
        class="text-box"
        dir="ltr"
        readOnly
        aria-label={words.invitation}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="choices">
        {'share' in navigator && <Button icon={SHARE} label={shareWords.value.share} onClick={share} />}
        <Button
          icon={outcome === 'copied' ? CHECK : COPY}
          label={outcome === 'copied' ? shareWords.value.copied : words.copy}
          onClick={copy}
        />
      </div>
      {outcome === 'selected' && <p class="muted">{words.copyByHand}</p>}
    </>
  );
}
