import type { JSX } from 'preact';
import { Button } from '../../kit/controls/button.tsx';
import { CHECK, UNDO } from '../../kit/icons/basic.ts';
import { BY_RANK, BY_SUIT, DISCARD, DROP, TROPHY, WAND } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import type { Controls } from '../session/controls.ts';
import { dueOf, type TablePosition } from '../session/position.ts';
import { canDeclare } from '../session/speech.ts';

interface ActionBarProps {
  readonly position: TablePosition;
  readonly controls: Controls;
  readonly isDropAdvised: boolean;
}

/** Three buttons that tidy the hand, and two that change with the turn. */
export function ActionBar({ position, controls, isDropAdvised }: ActionBarProps): JSX.Element {
  const words = tableWords.value;
  const due = dueOf(position.view);
  const isHidden = position.groups.length === 0;
  const hasOne = controls.selected.value.length === 1;
  const submit = (): void => {
    controls.asking.value = 'declare';
  };
  return (
    <div class="actions">
      <Button icon={BY_SUIT} label={words.bySuit} disabled={isHidden} onClick={() => controls.sort('suit')} />
      <Button icon={BY_RANK} label={words.byRank} disabled={isHidden} onClick={() => controls.sort('rank')} />
      <Button icon={WAND} label={words.best} disabled={isHidden} onClick={controls.arrange} />
      {position.aside ? (
        <Button icon={UNDO} class="mirrored" label={words.takeBack} onClick={controls.takeBack} />
      ) : due === 'discard' ? (
        <Button
          icon={TROPHY}
          label={words.declare}
          primary={canDeclare(position)}
          onClick={() => controls.putAside()}
        />
      ) : (
        <Button
          icon={DROP}
          label={words.drop}
          primary={isDropAdvised}
          disabled={!due}
          onClick={controls.askToDrop}
        />
      )}
      {position.aside ? (
        <Button primary icon={CHECK} label={words.submit} onClick={submit} />
      ) : (
        <Button
          icon={DISCARD}
          label={words.discard}
          primary={due === 'discard' && hasOne}
          disabled={due !== 'discard'}
          onClick={() => controls.discard()}
        />
      )}
    </div>
  );
}
