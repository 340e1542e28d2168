import type { ComponentChildren, JSX } from 'preact';
import { changeSettings, type Settings, settings } from '../../../store/settings.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Choice } from '../../kit/controls/choice.tsx';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { CHECK, CLOSE, HELP } from '../../kit/icons/basic.ts';
import { LIGHTNING, ONE_CHEVRON, PLUS, THREE_CHEVRONS, TWO_CHEVRONS } from '../../kit/icons/table.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { tableWords } from '../../locales/en/table.ts';
import { Scoresheet } from '../cards/scoresheet.tsx';
import type { TablePosition } from '../session/position.ts';

type Speed = Settings['tableSpeed'];

const SPEED_ICONS: Readonly<Record<Speed, string>> = {
  slow: ONE_CHEVRON,
  normal: TWO_CHEVRONS,
  fast: THREE_CHEVRONS,
  instant: LIGHTNING,
};

interface MenuProps {
  readonly position: TablePosition;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function Menu({ position, onClose, children }: MenuProps): JSX.Element {
  const words = tableWords.value;
  const { tableSpeed, assistance } = settings.value;
  // At a table across phones the bots play on the host's device, which has the first seat.
  const isGuest = position.seats[0]?.presence !== undefined;
  return (
    <Dialog title={words.menu} onClose={onClose}>
      {children}
      {!isGuest && (
        <Choice
          title={words.speed}
          options={Object.keys(SPEED_ICONS) as Speed[]}
          chosen={tableSpeed}
          look={(speed) => ({ icon: SPEED_ICONS[speed], label: words.speeds[speed] })}
          onChoose={(speed) => changeSettings({ tableSpeed: speed })}
        />
      )}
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
