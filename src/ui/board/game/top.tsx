import type { ComponentChildren, JSX } from 'preact';
import { nameOf } from '../../games/name.ts';
import { Button } from '../../kit/controls/button.tsx';
import { BULB, HELP } from '../../kit/icons/basic.ts';
import { Title } from '../../kit/page/page.tsx';
import { boardWords } from '../../locales/en/board.ts';
import { shellWords } from '../../locales/en/shell.ts';
import type { GameProps } from '../play/props.ts';
import { askLazilyForHint, LazyChallenge } from './lazy-parts.tsx';

interface TopProps extends GameProps {
  /** The figures. */
  readonly children: ComponentChildren;
  /** Before the title. */
  readonly picture?: ComponentChildren;
  /** Follows the game's own name, in place of the day's number or "Practice". */
  readonly name?: string;
  /** After the title: the medal to play for, in a game that has no medal bar. */
  readonly target?: ComponentChildren;
  /** For a game whose hints are of another kind than "the next meld". */
  readonly onHint?: () => void;
}

/** The game's name over its figures, and the buttons after them. */
export function Top(props: TopProps): JSX.Element {
  const { slot, controller, name = nameOf(controller.save), onHint = () => askLazilyForHint(props) } = props;
  const words = shellWords.value;
  return (
    <>
      <div class="standing">
        {props.picture}
        <Title title={`${words.games[slot.game]} · ${name}`} />
        {props.target}
        <div class="figures">{props.children}</div>
        <LazyChallenge {...props} />
      </div>
      <Button bare icon={BULB} label={boardWords.value.hint} onClick={onHint} />
      <Button bare icon={HELP} label={words.howToPlay} href={`#/help/${slot.game}`} />
    </>
  );
}
