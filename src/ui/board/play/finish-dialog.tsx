import './finish-dialog.css';
import type { JSX } from 'preact';
import { Icon } from '../../kit/controls/button.tsx';
import { Confirm } from '../../kit/controls/dialog.tsx';
import { BULB, FLAG } from '../../kit/icons/basic.ts';
import { boardWords } from '../../locales/en/board.ts';
import { resultWords } from '../../locales/en/result.ts';
import type { Controller } from './controller.ts';

interface FinishDialogProps {
  readonly controller: Controller;
  readonly onClose: () => void;
}

export default function FinishDialog({ controller, onClose }: FinishDialogProps): JSX.Element {
  const words = resultWords.value;
  const { view } = controller.turn.value;
  const { mode, canBank } = view;
  return (
    <Confirm
      title={words.ask[mode]}
      icon={FLAG}
      label={boardWords.value.finish[mode]}
      onConfirm={() => controller.move({ kind: 'end' })}
      onClose={onClose}
    >
      <p>{controller.presentation.sayEnding(words, view)}</p>
      {canBank && (
        <p class="bar still-there">
          <Icon path={BULB} />
          {words.stillThere[mode]}
        </p>
      )}
    </Confirm>
  );
}
