import './help.css';
import type { JSX } from 'preact';
import { GAMES } from '../../daily/types.ts';
import { NotFoundPage } from '../app/dead-ends.tsx';
import { go, type ScreenProps } from '../app/route.ts';
import { GAME_ICONS, PLAY } from '../home/icons.ts';
import { boardWords } from '../locales/en/board.ts';
import { helpWords } from '../locales/en/help.ts';
import { shellWords } from '../locales/en/shell.ts';
import { Button } from '../shared/button.tsx';
import { CAP, CLOSE } from '../shared/icons.ts';
import { Page } from '../shared/page.tsx';
import { BoardHelp } from './board.tsx';
import TableHelp from './table.tsx';

export default function HelpScreen({ path: [name = 'rummy'] }: ScreenProps): JSX.Element {
  const words = shellWords.value;
  const game = GAMES.find((known) => known === name);
  if (!game) return <NotFoundPage />;
  // An installed iPhone app has no Back button with which to return to the game.
  const close = history.length > 1 && (
    <Button bare icon={CLOSE} label={words.close} onClick={() => history.back()} />
  );
  return (
    <Page class="help" title={words.howToPlay} actions={close}>
      <nav class="choices">
        {GAMES.map((other) => (
          <Button
            key={other}
            icon={GAME_ICONS[other]}
            label={words.games[other]}
            aria-pressed={other === game}
            onClick={() => go(`#/help/${other}`, { replace: true })}
          />
        ))}
      </nav>
      {game === 'table' ? <TableHelp /> : <BoardHelp mode={game} />}
      <div class="choices">
        <Button icon={CAP} label={boardWords.value.learn} href={`#/learn/${game}`} />
        <Button primary icon={PLAY} label={helpWords.value.play} href={`#/${game}`} />
      </div>
    </Page>
  );
}
