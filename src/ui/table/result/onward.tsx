import type { JSX } from 'preact';
import { isDay } from '../../../daily/calendar.ts';
import type { Slot } from '../../../games/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { PLAY } from '../../kit/icons/pages.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import ShareButton from '../../sharing/share-button.tsx';
import type { SavedGame } from '../session/saved-game.ts';
import { startMatch } from '../session/start.ts';

/** The next deal, or once the match is over, another like it. A day's deal can be shared. */
export function Onward({ slot, save, game }: SavedGame & { readonly slot: Slot }): JSX.Element {
  const words = tableResultWords.value;
  const { view, seats } = game.position.value;
  if (view.phase === 'deal-over') {
    return <Button primary icon={PLAY} label={words.nextDeal} onClick={game.nextDeal} />;
  }
  const isShared = isDay(slot.id);
  return (
    <>
      {isShared && <ShareButton slot={slot} save={save.current} />}
      <Button
        primary={!isShared}
        icon={PLAY}
        label={words.playAgain}
        onClick={() => startMatch({ ...save.current.play, seats })}
      />
    </>
  );
}
