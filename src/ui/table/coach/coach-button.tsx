import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../../../engine/bots/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { BULB, CHECK } from '../../kit/icons/basic.ts';
import { coachWords } from '../../locales/en/coach.ts';
import type { Asked, Coaching } from '../session/match.ts';
import { dueOf, type TablePosition } from '../session/position.ts';
import { AdvisedMove, Why } from './advice.tsx';

interface CoachButtonProps {
  readonly position: TablePosition;
  readonly coaching: Coaching;
  /** The advice already given for this move. */
  readonly advice: Advice | undefined;
  readonly onAdvice: (asked: Asked) => void;
}

/** Asks the coach about this move. */
export function CoachButton({ position, coaching, advice, onAdvice }: CoachButtonProps): JSX.Element {
  const words = coachWords.value;
  const { view, seats } = position;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  async function ask(): Promise<void> {
    const answer = await coaching.advise();
    if (!answer) return;
    onAdvice(answer);
    setOpen(true);
  }

  return (
    <>
      <Button bare icon={BULB} label={words.coach} disabled={!dueOf(view)} onClick={ask} />
      {isOpen && advice && (
        <Dialog title={words.coach} onClose={close}>
          <AdvisedMove advice={advice} jokers={view.jokers} open={view.pile.at(-1)} />
          <Why advice={advice} jokers={view.jokers} seats={seats} />
          <p class="muted">{words.adviceTaken(coaching.adviceTaken)}</p>
          <Button primary icon={CHECK} label={words.showMe} onClick={close} />
        </Dialog>
      )}
    </>
  );
}
