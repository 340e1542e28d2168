import './help.css';
import type { ComponentType, JSX } from 'preact';
import { GAME_NAMES, type GameName } from '../../../games/types.ts';
import { GAME_UI } from '../../games/registry.ts';
import { Button } from '../../kit/controls/button.tsx';
import { CAP, CLOSE } from '../../kit/icons/basic.ts';
import { PLAY } from '../../kit/icons/pages.ts';
import { NotFoundPage } from '../../kit/page/dead-end.tsx';
import { go, type ScreenProps } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { boardWords } from '../../locales/en/board.ts';
import { helpWords } from '../../locales/en/help.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { MazeHelp, RummyHelp } from './board.tsx';
import TableHelp from './table.tsx';

const HELP: Readonly<Record<GameName, ComponentType>> = {
  rummy: RummyHelp,
  maze: MazeHelp,
  table: TableHelp,
};

export default function HelpScreen({ path: [name = 'rummy'] }: ScreenProps): JSX.Element {
  const words = shellWords.value;
  const game = GAME_NAMES.find((known) => known === name);
  if (!game) return <NotFoundPage />;
  const Help = HELP[game];
  // An installed iPhone app has no Back button with which to return to the game.
  const close = history.length > 1 && (
    <Button bare icon={CLOSE} label={words.close} onClick={() => history.back()} />
  );
  return (
    <Page class="help" title={words.howToPlay} actions={close}>
      <nav class="choices">
        {GAME_NAMES.map((other) => (
          <Button
            key={other}
            icon={GAME_UI[other].icon}
            label={words.games[other]}
            aria-pressed={other === game}
            onClick={() => go(`#/help/${other}`, { replace: true })}
          />
        ))}
      </nav>
      <Help />
      <div class="choices">
        <Button icon={CAP} label={boardWords.value.learn} href={`#/learn/${game}`} />
        <Button primary icon={PLAY} label={helpWords.value.play} href={`#/${game}`} />
      </div>
    </Page>
  );
}
