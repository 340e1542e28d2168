import './places.css';
import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { canInstall, install, installed } from '../../../pwa/install.ts';
import { Button } from '../../kit/controls/button.tsx';
import { CAP, HELP } from '../../kit/icons/basic.ts';
import {
  BARS,
  BELL,
  BOX,
  CALENDAR,
  DIE,
  FANNED_CARDS,
  LINK,
  PHONE,
  PODIUM,
  SMALL_GRID,
} from '../../kit/icons/pages.ts';
import { courseWords } from '../../locales/en/course.ts';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { type GameChoiceProps, LessonChoice, PracticeChoice } from './game-choice.tsx';

/** The way to everything that is not today's. What is needed only now and then comes last, and quietly. */
export function Places(): JSX.Element {
  const words = homeWords.value;
  const { practice, howToPlay } = shellWords.value;
  return (
    <nav class="home-places">
      <div class="often">
        <Button icon={BARS} label={words.statistics} href="#/stats" />
        <Button icon={PODIUM} label={words.league} href="#/league" />
        <Button icon={CALENDAR} label={words.archive} href="#/archive" />
        <ChoiceButton icon={DIE} label={practice} Choice={PracticeChoice} />
        <Button icon={FANNED_CARDS} label={words.match} href="#/match" />
        <Button icon={SMALL_GRID} label={courseWords.value.title} href="#/course" />
      </div>
      <div class="seldom">
        <ChoiceButton icon={CAP} label={words.learn} Choice={LessonChoice} />
        <Button icon={HELP} label={howToPlay} href="#/help" />
        <Button icon={LINK} label={words.openLink} href="#/s" />
        <Button icon={BOX} label={words.backup} href="#/backup" />
        <InstallButton />
        <Button icon={BELL} label={words.reminder} href="#/reminder" />
      </div>
    </nav>
  );
}

/** Where the browser offers to install, one tap takes the offer. Elsewhere a page shows the way. */
function InstallButton(): JSX.Element | null {
  const label = homeWords.value.install;
  if (installed.value) return null;
  if (canInstall.value) return <Button icon={PHONE} label={label} onClick={install} />;
  return <Button icon={PHONE} label={label} href="#/install" />;
}

interface ChoiceButtonProps {
  readonly icon: string;
  readonly label: string;
  readonly Choice: ComponentType<GameChoiceProps>;
}

function ChoiceButton({ icon, label, Choice }: ChoiceButtonProps): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={icon} label={label} onClick={() => setIsOpen(true)} />
      {isOpen && <Choice onClose={() => setIsOpen(false)} />}
    </>
  );
}
