import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FinishedDeal } from '../../../engine/table/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { REPLAY } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';

interface ReplayButtonProps {
  /** The deal on show alone, or every deal from the first. */
  readonly deals: readonly FinishedDeal[];
  readonly onReplay: (deal: FinishedDeal) => void;
}

/** After a tie-break, a day's result stands for several deals, so it asks which. */
export function ReplayButton({ deals, onReplay }: ReplayButtonProps): JSX.Element {
  const label = tableResultWords.value.replay;
  const [isAsking, setIsAsking] = useState(false);
  const [first, second] = deals;

  function choose(deal: FinishedDeal): void {
    setIsAsking(false);
    onReplay(deal);
  }

  return (
    <>
      <Button
        icon={REPLAY}
        label={label}
        onClick={() => (first && !second ? onReplay(first) : setIsAsking(true))}
      />
      {isAsking && (
        <Dialog title={label} onClose={() => setIsAsking(false)}>
          <div class="choices">
            {deals.map((deal, index) => (
              <Button
                key={index}
                icon={REPLAY}
                label={tableWords.value.dealNumber(index + 1)}
                onClick={() => choose(deal)}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
