import '../kit/controls/text-box.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keepOwnSender } from '../../store/league/sender.ts';
import { Button } from '../kit/controls/button.tsx';
import { Dialog } from '../kit/controls/dialog.tsx';
import { announce } from '../kit/feedback/announce.tsx';
import { CHECK } from '../kit/icons/basic.ts';
import { SHARE } from '../kit/icons/pages.ts';
import { shareWords } from '../locales/en/share.ts';

/** The player closed the sheet, or it is still open from an earlier tap. Neither calls for another way. */
const SHEET_WAS_SHOWN = ['AbortError', 'InvalidStateError'];

/** Answers whether the system's share sheet took it. */
export async function offerToSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return SHEET_WAS_SHOWN.includes((error as Error).name);
  }
}

type HandedOver = 'shared' | 'copied' | 'shown';

/** The share sheet, or else the clipboard, or else the text on screen to select. */
async function handOver(text: string): Promise<HandedOver> {
  if (await offerToSheet({ text })) return 'shared';
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'shown';
  }
}

interface ShareTextButtonProps {
  readonly label: string;
  /** Made before the tap, because Safari lets a page share only in the tap itself. */
  readonly text: string | undefined;
}

export function ShareTextButton({ label, text }: ShareTextButtonProps): JSX.Element {
  const words = shareWords.value;
  const [last, setLast] = useState<{ readonly text: string; readonly outcome: HandedOver }>();
  const outcome = last?.text === text ? last?.outcome : undefined;

  async function share(): Promise<void> {
    if (!text) return;
    void keepOwnSender();
    const handed = await handOver(text);
    setLast({ text, outcome: handed });
    if (handed === 'copied') announce(words.copied);
  }

  const isCopied = outcome === 'copied';
  return (
    <>
      <Button
        primary
        icon={isCopied ? CHECK : SHARE}
        label={isCopied ? words.copied : label}
        disabled={!text}
        onClick={share}
      />
      {last?.outcome === 'shown' && (
        <Dialog title={words.copyThis} onClose={() => setLast(undefined)}>
          <textarea
            class="text-box"
            readOnly
            autofocus
            rows={7}
            aria-label={words.copyThis}
            value={last.text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
