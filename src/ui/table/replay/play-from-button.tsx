import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../kit/controls/button.tsx';
import { Confirm } from '../../kit/controls/dialog.tsx';
import { BRANCH } from '../../kit/icons/playback.ts';
import { reviewWords } from '../../locales/en/review.ts';
import { tableReplayWords } from '../../locales/en/table-replay.ts';
import { createMatchStarter, type NewMatch } from '../session/start.ts';

interface PlayFromProps {
  readonly practice: NewMatch;
  /** Whether people on other phones would be left waiting. */
  readonly leavesOthers: boolean;
}

export function PlayFromButton({ practice, leavesOthers }: PlayFromProps): JSX.Element {
  const label = reviewWords.value.takeOver;
  const startMatch = useMemo(() => createMatchStarter({ replace: false }), []);
  const [isAsking, setIsAsking] = useState(false);
  const start = (): Promise<void> => startMatch(practice);
  const ask = (): void => setIsAsking(true);
  return (
    <>
      <Button class="play-from" icon={BRANCH} label={label} onClick={leavesOthers ? ask : start} />
      {isAsking && (
        <Confirm
          title={label}
          icon={BRANCH}
          label={label}
          onConfirm={start}
          onClose={() => setIsAsking(false)}
        >
          <p>{tableReplayWords.value.leavesTable}</p>
        </Confirm>
      )}
    </>
  );
}
