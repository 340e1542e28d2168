import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Day } from '../../games/types.ts';
import { readDayResults } from '../../store/day-results.ts';
import { awardCount } from '../../store/results.ts';
import { Button } from '../kit/controls/button.tsx';
import { SHARE } from '../kit/icons/pages.ts';
import { lazy } from '../kit/loading/lazy.tsx';
import { useLoaded } from '../kit/loading/use-loaded.ts';
import { shareWords } from '../locales/en/share.ts';

const DayDialog = lazy(() => import('./day-dialog.tsx'));

interface DayShareButtonProps {
  readonly day: Day;
  readonly primary?: boolean;
}

/** Shares all of a day's results at once. Nothing, until there is one. */
export default function DayShareButton({ day, primary = false }: DayShareButtonProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  // Read again on opening, since another tab may have finished a game.
  const results = useLoaded(() => readDayResults(day), [day, awardCount.value, isOpen]);
  if (results?.[0]?.day !== day) return null;
  return (
    <>
      <Button
        primary={primary}
        icon={SHARE}
        label={shareWords.value.shareDay}
        onClick={() => setOpen(true)}
      />
      {isOpen && <DayDialog day={day} results={results} onClose={() => setOpen(false)} />}
    </>
  );
}
