import type { ComponentChildren, JSX } from 'preact';
import { nameOf } from '../../games/name.ts';
import { Button } from '../../kit/controls/button.tsx';
import { HELP } from '../../kit/icons/basic.ts';
import { Title } from '../../kit/page/page.tsx';
import { shellWords } from '../../locales/en/shell.ts';
import type { GameProps } from '../play/props.ts';
import { HintButton, LazyChallenge, LazyTarget } from './lazy-parts.tsx';

/** The game's name over its figures, and the buttons after them. */
export function Top({
  children,
  ...game
}: GameProps & { readonly children: ComponentChildren }): JSX.Element {
  const { slot } = game;
  const words = shellWords.value;
  return (
    <>
      <div class="standing">
        <Title title={`${words.games[slot.game]} · ${nameOf(game.controller.save)}`} />
        <LazyTarget {...game} />
        <div class="figures">{children}</div>
        <LazyChallenge {...game} />
      </div>
      <HintButton {...game} />
      <Button bare icon={HELP} label={words.howToPlay} href={`#/help/${slot.game}`} />
    </>
  );
}
