import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../kit/controls/button.tsx';
import { SMILE } from '../../../kit/icons/phones.ts';
import { coachWords } from '../../../locales/en/coach.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { phonesIntroWords } from '../../../locales/en/phones-intro.ts';
import { Playing } from '../../game/playing.tsx';
import { useShowsResult } from '../../game/use-shows-result.ts';
import { Result } from '../../result/result.tsx';
import { formatName } from '../../session/names.ts';
import type { OpenTable } from '../session/open-table.ts';
import type { RemoteSession } from '../session/remote-session.ts';
import { MissedResultDialog } from './missed-result-dialog.tsx';
import { RemoteOnward } from './onward.tsx';
import { PlayersDialog } from './players-dialog.tsx';
import { FloatingReactions, useReactions } from './reactions.tsx';
import { TroubleStrip } from './trouble-strip.tsx';
import { TurnCall } from './turn-call.tsx';

interface RemoteMatchProps {
  readonly open: OpenTable;
  readonly session: RemoteSession;
}

/** The table and the result that one device has, with the other people added. */
export function RemoteMatch({ open, session }: RemoteMatchProps): JSX.Element {
  const position = session.position.value;
  const { match, view, isMissed } = session.shown.value;
  const showsResult = useShowsResult(position) || isMissed;
  const reactions = useReactions(open.client);
  const [showsPlayers, setShowsPlayers] = useState(false);
  const showPlayers = (): void => setShowsPlayers(true);
  const adviceTaken = session.coaching?.adviceTaken ?? 0;
  const playersButton = (
    <Button bare icon={SMILE} label={phonesWords.value.playersAndReactions} onClick={showPlayers} />
  );
  const troubleStrip = <TroubleStrip open={open} onShowPlayers={showPlayers} />;
  const notes = (
    <>
      <span>{phonesIntroWords.value.title}</span>
      {adviceTaken > 0 && <span>{coachWords.value.adviceTaken(adviceTaken)}</span>}
    </>
  );
  return (
    <>
      {showsResult ? (
        <Result
          key={`${match}/${view.deal}`}
          session={session}
          notes={notes}
          urgent={<TurnCall session={session} />}
        >
          {troubleStrip}
          <RemoteOnward open={open} session={session} />
          {playersButton}
          <FloatingReactions seats={position.seats} reactions={reactions} />
        </Result>
      ) : (
        <Playing key={match} session={session} name={formatName(view.format)} reactions={reactions}>
          {playersButton}
        </Playing>
      )}
      {!showsResult && troubleStrip}
      <MissedResultDialog session={session} />
      {showsPlayers && (
        <PlayersDialog open={open} table={session.live.value} onClose={() => setShowsPlayers(false)} />
      )}
    </>
  );
}
