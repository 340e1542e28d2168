import type { JSX } from 'preact';
import type { BoardView } from '../../../engine/board/types.ts';
import { Confirm } from '../../kit/controls/dialog.tsx';
import { FLAG } from '../../kit/icons/basic.ts';
import { limitWords } from '../../locales/en/limits.ts';
import { resultWords } from '../../locales/en/result.ts';
import MeldList from './meld-list.tsx';

interface LastMeldDialogProps {
  /** The game as the bank would leave it. */
  readonly after: BoardView;
  answer(isConfirmed: boolean): void;
}

export function LastMeldDialog({ after, answer }: LastMeldDialogProps): JSX.Element {
  const words = limitWords.value;
  return (
    <Confirm
      title={words.askLastMeld}
      icon={FLAG}
      label={words.bankAndFinish}
      onConfirm={() => answer(true)}
      onClose={() => answer(false)}
    >
      <MeldList melds={after.melds.slice(-1)} />
      <p>
        {words.endsTheGame} {resultWords.value.finishPays(after.rummy?.shiftPay ?? 0, after.score)}
      </p>
    </Confirm>
  );
}
