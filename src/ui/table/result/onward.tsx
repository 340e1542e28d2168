import type { JSX } from 'preact';
import type { Slot } from '../../../daily/types.ts';
import { resultWords } from '../../locales/en/table-result.ts';
import { Button } from '../../shared/button.tsx';
import { PLAY } from '../icons.ts';
import type { SavedGame } from '../saved-game.ts';
import { startMatch } from '../start.ts';

/** The next deal, or once the match is over, another like it. */
export function Onward({ save, game }: SavedGame & { readonly slot: Slot }): JSX.Element {
  const words = resultWords.value;
  if (game.position.value.view.phase === 'deal-over') {
    return <Button primary icon={PLAY} label={words.nextDeal} onClick={game.nextDeal} />;
  }
  return <Button primary icon={PLAY} label={words.playAgain} onClick={() => startMatch(save.current.play)} />;
}
