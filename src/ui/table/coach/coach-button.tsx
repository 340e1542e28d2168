import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../../../engine/bots/types.ts';
import { recordOf } from '../../../games/table-play.ts';
import { countHint } from '../../../store/hints.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { BULB, CHECK } from '../../kit/icons/basic.ts';
import { coachWords } from '../../locales/en/coach.ts';
import { dueOf } from '../session/position.ts';
import type { MatchSession } from '../session/session.ts';
import { AdvisedMove, Reasons } from './advice.tsx';
import { coach } from './client.ts';

export interface Asked {
  readonly advice: Advice;
  /** How many moves had been made. The advice holds until the next one. */
  readonly moves: number;
}

interface CoachButtonProps {
  readonly session: MatchSession;
  /** The advice already given for this move. */
  readonly advice: Advice | undefined;
  readonly onAdvice: (asked: Asked) => void;
}

/** Asks the coach about this move. Each move asked about is counted once, in the save. */
export function CoachButton({ session, advice, onAdvice }: CoachButtonProps): JSX.Element {
  const words = coachWords.value;
  const { view, seats } = session.position.value;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  // In the session's queue, so that no move comes between the question and its answer.
  const ask = (): Promise<void> =>
    session.between(async (store) => {
      if (!dueOf(session.position.peek().view)) return;
      const { play } = session.save.current;
      const answer = await coach.advise(recordOf(play));
      const counted = countHint(session.save.current);
      if (counted && !(await store(counted))) return;
      onAdvice({ advice: answer, moves: play.moves.length });
      setOpen(true);
    });

  return (
    <>
      <Button bare icon={BULB} label={words.coach} disabled={!dueOf(view)} onClick={ask} />
      {isOpen && advice && (
        <Dialog title={words.coach} onClose={close}>
          <AdvisedMove advice={advice} jokers={view.jokers} open={view.pile.at(-1)} />
          <Reasons advice={advice} jokers={view.jokers} seats={seats} />
          <p class="muted">{words.adviceTaken(session.save.current.hints)}</p>
          <Button primary icon={CHECK} label={words.showMe} onClick={close} />
        </Dialog>
      )}
    </>
  );
}
