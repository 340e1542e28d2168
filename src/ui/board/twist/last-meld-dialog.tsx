import type { JSX } from 'preact';
import type { BoardView } from '../../../engine/board/types.ts';
import { MEDALS } from '../../../games/types.ts';
import { Confirm } from '../../kit/controls/dialog.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { FLAG } from '../../kit/icons/basic.ts';
import { limitWords } from '../../locales/en/limits.ts';
import { resultWords } from '../../locales/en/result.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { targetsJob } from '../medals/targets.ts';
import MeldList from '../play/meld-list.tsx';
import type { PlayProps } from '../play/props.ts';

interface LastMeldDialogProps extends PlayProps {
  /** The game as the bank would leave it. */
  readonly after: BoardView;
  answer(isConfirmed: boolean): void;
}

export function LastMeldDialog({ controller, after, answer }: LastMeldDialogProps): JSX.Element {
  const words = limitWords.value;
  const targets = targetsJob(controller.turn.value.play).answer.value;
  const missed = targets && MEDALS.find((medal) => after.score < targets[medal]);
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
      {missed && (
        <p class="bar">
          <MedalBadge medal={missed} />
          {solverWords.value.shortBy.score(targets[missed] - after.score)}
        </p>
      )}
    </Confirm>
  );
}
