import './help.css';
import type { ComponentType, JSX } from 'preact';
import { GAME_NAMES, type GameName } from '../../../games/types.ts';
import { GAME_UI } from '../../games/registry.ts';
import { Button } from '../../kit/controls/button.tsx';
import { CAP, CLOSE } from '../../kit/icons/basic.ts';
import { PLAY } from '../../kit/icons/pages.ts';
import { NotFoundPage } from '../../kit/page/dead-end.tsx';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { boardWords } from '../../locales/en/board.ts';
import { helpWords } from '../../locales/en/help.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { MazeHelp, RummyHelp } from './board.tsx';
import MiniHelp from './mini.tsx';
import TableHelp from './table.tsx';
import { TwistHelp } from './twist.tsx';
import { isOpenedFromApp, returnOrGo, turnTo } from './way-back.ts';

interface GameHelp {
  readonly Rules: ComponentType;
  /** The screens on which the game is played or set up. */
  readonly screens: readonly string[];
}

const HELP: Readonly<Record<GameName, GameHelp>> = {
  mini: { Rules: MiniHelp, screens: ['mini', 'course'] },
  twist: { Rules: TwistHelp, screens: ['twist'] },
  rummy: { Rules: RummyHelp, screens: ['rummy'] },
  maze: { Rules: MazeHelp, screens: ['maze'] },
  table: { Rules: TableHelp, screens: ['table', 'match'] },
};

export default function HelpScreen({ path: [name = 'rummy'] }: ScreenProps): JSX.Element {
  const words = shellWords.value;
  const game = GAME_NAMES.find((known) => known === name);
  if (!game) return <NotFoundPage />;
  const { Rules, screens } = HELP[game];
  // An installed iPhone app has no Back button with which to return to the game.
  const close = isOpenedFromApp() && (
    <Button bare icon={CLOSE} label={words.close} onClick={() => history.back()} />
  );
  return (
    <Page class="help" title={words.howToPlay} actions={close}>
      <nav>
        {GAME_NAMES.map((other) => (
          <Button
            key={other}
            icon={GAME_UI[other].icon}
            label={words.games[other]}
            aria-pressed={other === game}
            onClick={() => turnTo(`#/help/${other}`)}
          />
        ))}
      </nav>
      <Rules />
      <div class="choices">
        <Button icon={CAP} label={boardWords.value.learn} href={`#/learn/${game}`} />
        <Button
          primary
          icon={PLAY}
          label={helpWords.value.play}
          onClick={() => returnOrGo(screens, `#/${game}`)}
        />
      </div>
    </Page>
  );
}
