import './home.css';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { freshPracticeId } from '../../../daily/calendar.ts';
import { GAMES } from '../../../games/types.ts';
import { canInstall, install, installed, needsIosSteps } from '../../../pwa/install.ts';
import { GameCard } from '../../history/game-card.tsx';
import { type Journal, useJournal } from '../../history/use-history.ts';
import { Button } from '../../kit/controls/button.tsx';
import { CAP, HELP } from '../../kit/icons/basic.ts';
import { BARS, BELL, BOX, CALENDAR, DIE, LINK, PHONE, SLIDERS } from '../../kit/icons/pages.ts';
import { markScreenReady } from '../../kit/page/first-screen.ts';
import { Title } from '../../kit/page/page.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { Today, Week } from './today.tsx';
import { Unfinished } from './unfinished.tsx';

export default function HomeScreen(): JSX.Element {
  const journal = useJournal();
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
      {journal && <Contents journal={journal} />}
    </main>
  );
}

function Contents({ journal }: { readonly journal: Journal }): JSX.Element {
  const words = homeWords.value;
  const practiceId = useMemo(freshPracticeId, []);
  useEffect(() => {
    markScreenReady();
    import('../../board/medals/awards.ts').then((awards) => awards.awardOwedMedals()).catch(console.warn);
  }, []);
  return (
    <>
      <Today journal={journal} />
      <div class="game-cards">
        {GAMES.map((game) => (
          <GameCard key={game} game={game} day={journal.today} journal={journal}>
            {game === 'table' ? (
              <Button icon={DIE} label={words.match} href="#/match" />
            ) : (
              <Button icon={DIE} label={shellWords.value.practice} href={`#/${game}/${practiceId}`} />
            )}
            <Button icon={CAP} label={words.learn} href={`#/learn/${game}`} />
            <Button icon={HELP} label={words.rules} href={`#/help/${game}`} />
          </GameCard>
        ))}
      </div>
      <Unfinished journal={journal} />
      <Week journal={journal} />
      <nav class="home-places">
        <Button icon={BARS} label={words.statistics} href="#/stats" />
        <Button icon={CALENDAR} label={words.archive} href="#/archive" />
        <Button icon={LINK} label={words.openLink} href="#/s" />
        <Button icon={BOX} label={words.backup} href="#/backup" />
        {!installed.value && <Button icon={PHONE} label={words.install} href="#/install" />}
        <Button icon={BELL} label={words.reminder} href="#/reminder" />
      </nav>
    </>
  );
}
