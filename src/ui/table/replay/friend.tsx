import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AGAINST_A_BOT, dailyRecordOf } from '../../../games/table-play.ts';
import type { GameRecord } from '../../../games/types.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { Page } from '../../kit/page/page.tsx';
import { linkWords } from '../../locales/en/link.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { tableEngine } from '../session/position.ts';
import { ReplayDialog } from './replay.tsx';

interface FriendReplayProps {
  readonly record: GameRecord;
  /** Empty for none. */
  readonly name: string;
  readonly onClose: () => void;
}

/** A friend's daily deal. "Play from here" puts the viewer in their seat. */
export default function FriendReplay({ record, name, onClose }: FriendReplayProps): JSX.Element {
  const finished = useLoaded(() => tableEngine.finishedDeal(dailyRecordOf(record), 0), []);
  const [isOpen, setOpen] = useState(true);
  // Closing may go back in the history, which an open dialog would take as meant for itself.
  useEffect(() => {
    if (!isOpen) onClose();
  }, [isOpen]);
  const seats = AGAINST_A_BOT.with(0, { name: name || tableResultWords.value.friend, level: null });
  return (
    <Page title={linkWords.value.title}>
      {finished && isOpen && (
        <ReplayDialog
          finished={finished}
          seats={seats}
          viewerSeats={AGAINST_A_BOT}
          onClose={() => setOpen(false)}
        />
      )}
    </Page>
  );
}
