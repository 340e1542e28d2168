import type { JSX } from 'preact';
import { fitsInLink } from '../../games/link/write.ts';
import type { Award, Slot } from '../../games/types.ts';
import { awardCount, readResult } from '../../store/results.ts';
import type { Save } from '../../store/saves.ts';
import { useLoaded } from '../kit/loading/use-loaded.ts';
import { shareWords } from '../locales/en/share.ts';
import { ShareTextButton } from './share-text-button.tsx';
import { gameText } from './text.ts';
import { useOwnSender } from './use-sender.ts';

/** The medal and par are for practice. A daily game's are read from its result. */
interface ShareButtonProps extends Pick<Award, 'medal' | 'par'> {
  readonly slot: Slot;
  /** A finished game's save. */
  readonly save: Save;
}

export default function ShareButton({ slot, save, medal, par }: ShareButtonProps): JSX.Element | null {
  const words = shareWords.value;
  const sender = useOwnSender();
  const result = useLoaded(
    async () => (slot.practice ? undefined : readResult(slot.game, slot.id)),
    [slot.game, slot.id, slot.practice, awardCount.value],
  );
  if (!save.summary) return null;
  const award = { medal: medal ?? result?.medal, par: par ?? result?.par, accuracy: result?.accuracy };
  const text = sender && gameText(slot, save, { ...award, ...save.summary }, sender);
  return (
    <>
      <ShareTextButton label={words.share} text={text} />
      {!fitsInLink(save.play) && <small class="muted">{words.dealOnly}</small>}
    </>
  );
}
