import type { JSX } from 'preact';
import { changeSettings, type Settings, settings } from '../../store/settings.ts';
import { shellWords } from '../locales/en/shell.ts';
import { tableWords } from '../locales/en/table.ts';
import { Button } from '../shared/button.tsx';
import { Dialog } from '../shared/dialog.tsx';
import { CHECK, CLOSE, HELP } from '../shared/icons.ts';
import { Choice } from './choice.tsx';
import { PLUS } from './icons.ts';
import type { Position } from './position.ts';
import { Scoresheet } from './result/scoresheet.tsx';

type Speed = Settings['tableSpeed'];

const SPEED_ICONS: Readonly<Record<Speed, string>> = {
  slow: 'm9 6 6 6-6 6',
  normal: 'm6 6 6 6-6 6m7-12 6 6-6 6',
  fast: 'm3 6 6 6-6 6M9 6l6 6-6 6m6-12 6 6-6 6',
  instant: 'M13 2 5 14h6l-1 8 9-12h-6z',
};

interface MenuProps {
  readonly position: Position;
  readonly onClose: () => void;
}

export function Menu({ position, onClose }: MenuProps): JSX.Element {
  const words = tableWords.value;
  const { tableSpeed, assistance } = settings.value;
  return (
    <Dialog title={words.menu} onClose={onClose}>
      <Choice
        title={words.speed}
        options={Object.keys(SPEED_ICONS) as Speed[]}
        chosen={tableSpeed}
        look={(speed) => ({ icon: SPEED_ICONS[speed], label: words.speeds[speed] })}
        onChoose={(speed) => changeSettings({ tableSpeed: speed })}
      />
      <Button
        icon={assistance ? CHECK : CLOSE}
        label={words.assistance}
        aria-pressed={assistance}
        onClick={() => changeSettings({ assistance: !assistance })}
      />
      {position.view.sheet.length > 0 && <Scoresheet position={position} />}
      <div class="choices">
        <Button icon={HELP} label={shellWords.value.howToPlay} href="#/help/table" />
        <Button icon={PLUS} label={words.newMatch} href="#/match" />
      </div>
    </Dialog>
  );
}
