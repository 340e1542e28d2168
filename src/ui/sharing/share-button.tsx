import '../kit/controls/text-box.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isTooLongForLink } from '../../games/link.ts';
import { finishedRecord } from '../../games/record.ts';
import type { Medal, Slot } from '../../games/types.ts';
import { awardCount, readResult } from '../../store/results.ts';
import type { Save } from '../../store/saves.ts';
import { Button } from '../kit/controls/button.tsx';
import { Dialog } from '../kit/controls/dialog.tsx';
import { announce } from '../kit/feedback/announce.tsx';
import { CHECK } from '../kit/icons/basic.ts';
import { SHARE } from '../kit/icons/pages.ts';
import { useLoaded } from '../kit/loading/use-loaded.ts';
import { shareWords } from '../locales/en/share.ts';
import { shareText } from './text.ts';

interface ShareButtonProps {
  readonly slot: Slot;
  /** A finished game's save. */
  readonly save: Save;
  /** For practice. A daily game's medal is read from its result. */
  readonly medal?: Medal | undefined;
}

type HandedOver = 'shared' | 'copied' | 'shown';

/** The share sheet, or else the clipboard, or else the text on screen to select. */
async function handOver(text: string): Promise<HandedOver> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'shown';
  }
}

export default function ShareButton({ slot, save, medal }: ShareButtonProps): JSX.Element | null {
  const words = shareWords.value;
  const [outcome, setOutcome] = useState<HandedOver>();
  const result = useLoaded(
    async () => (slot.practice ? undefined : readResult(slot.game, slot.id)),
    [slot.game, slot.id, slot.practice, awardCount.value],
  );
  if (!save.summary) return null;
  // Made before the tap, because Safari lets a page share only in the tap itself.
  const text = shareText(slot, save, save.summary, medal ?? result?.medal);

  async function share(): Promise<void> {
    const handed = await handOver(text);
    setOutcome(handed);
    if (handed === 'copied') announce(words.copied);
  }

  const isDealOnly = isTooLongForLink(finishedRecord(save.summary, slot.id, save.play.moves));
  const isCopied = outcome === 'copied';
  return (
    <>
      <Button
        primary
        icon={isCopied ? CHECK : SHARE}
        label={isCopied ? words.copied : words.share}
        onClick={share}
      />
      {isDealOnly && <small class="muted">{words.dealOnly}</small>}
      {outcome === 'shown' && (
        <Dialog title={words.copyThis} onClose={() => setOutcome(undefined)}>
          <textarea
            class="text-box"
            readOnly
            autofocus
            rows={7}
            aria-label={words.copyThis}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
