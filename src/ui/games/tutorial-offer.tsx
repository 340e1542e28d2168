import type { JSX } from 'preact';
import type { GameName } from '../../games/types.ts';
import { changeSettings, settings } from '../../store/settings.ts';
import { Button } from '../kit/controls/button.tsx';
import { CAP } from '../kit/icons/basic.ts';
import { boardWords } from '../locales/en/board.ts';

export const isTutorialOnOffer = (game: GameName): boolean => !settings.value.tutorialsOffered.includes(game);

/** For when the player has opened the tutorial, or finished a game without it. */
export function stopOfferingTutorial(game: GameName): void {
  if (isTutorialOnOffer(game))
    changeSettings({ tutorialsOffered: [...settings.value.tutorialsOffered, game] });
}

export function TutorialOffer({ game }: { readonly game: GameName }): JSX.Element | null {
  if (!isTutorialOnOffer(game)) return null;
  const accept = (): void => stopOfferingTutorial(game);
  return (
    <Button primary icon={CAP} label={boardWords.value.learn} href={`#/learn/${game}`} onClick={accept} />
  );
}
