import './home.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GAME_NAMES } from '../../../games/types.ts';
import { canInstall, install, installed, needsIosSteps } from '../../../pwa/install.ts';
import { listGames } from '../../../store/game-list.ts';
import { GAME_UI } from '../../games/registry.ts';
import { GameCard } from '../../history/game-card.tsx';
import { type PlayerHistory, useHistory } from '../../history/use-history.ts';
import { Button } from '../../kit/controls/button.tsx';
import { CAP, HELP } from '../../kit/icons/basic.ts';
import { BARS, BELL, BOX, CALENDAR, LINK, PHONE, SLIDERS } from '../../kit/icons/pages.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { markScreenReady } from '../../kit/page/first-screen.ts';
import { Title } from '../../kit/page/page.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { CourseOffer } from './course-offer.tsx';
import { GameLists } from './game-lists.tsx';
import { PracticeButton } from './practice-button.tsx';
import { Today, Week } from './today.tsx';

export default function HomeScreen(): JSX.Element {
  const played = useHistory();
  return (
    <main class="page home">
      <header class="bar">
        <img src="./icon.svg" alt="" width={36} height={36} />
        <Title title="ShiftRummy">
          Shift<span>Rummy</span>
        </Title>
        {canInstall.value && <Button bare icon={PHONE} label={homeWords.value.install} onClick={install} />}
        {needsIosSteps() && <Button bare icon={PHONE} label={homeWords.value.install} href="#/install" />}
        <Button bare icon={SLIDERS} label={shellWords.value.settings} href="#/settings" />
      </header>
      {played && <Contents played={played} />}
    </main>
  );
}

function Contents({ played }: { readonly played: PlayerHistory }): JSX.Element {
  const words = homeWords.value;
  // Read after the cards are shown, since years of matches would hold them up.
  const games = useLoaded(() => listGames(played.unfinished), [played.unfinished]);
  useEffect(() => {
    markScreenReady();
    import('../../board/medals/awards.ts').then((awards) => awards.storePendingMedals()).catch(console.warn);
  }, []);
  return (
    <>
      <Today played={played} />
      <CourseOffer played={played} />
      <div class="game-cards">
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} day={played.today} played={played}>
            <PracticeButton game={game} />
            <Button icon={CAP} label={words.learn} href={GAME_UI[game].learnRoute ?? `#/learn/${game}`} />
            <Button icon={HELP} label={words.rules} href={`#/help/${game}`} />
          </GameCard>
        ))}
      </div>
      {games && (
        <>
          <GameLists games={games} today={played.today} />
          <Week played={played} />
          <Places />
        </>
      )}
    </>
  );
}

function Places(): JSX.Element {
  const words = homeWords.value;
  return (
    <nav class="home-places">
      <Button icon={BARS} label={words.statistics} href="#/stats" />
      <Button icon={CALENDAR} label={words.archive} href="#/archive" />
      <Button icon={LINK} label={words.openLink} href="#/s" />
      <Button icon={BOX} label={words.backup} href="#/backup" />
      {!installed.value && <Button icon={PHONE} label={words.install} href="#/install" />}
      <Button icon={BELL} label={words.reminder} href="#/reminder" />
    </nav>
  );
}
