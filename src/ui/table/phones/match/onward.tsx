import './onward.css';
import type { JSX } from 'preact';
import { HOST_SEAT } from '../../../../net/seating.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { PLAY } from '../../../kit/icons/pages.ts';
import { matchWords } from '../../../locales/en/match.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { tableResultWords } from '../../../locales/en/table-result.ts';
import { seatName } from '../../session/names.ts';
import { isSameDeal } from '../session/dealt-table.ts';
import { hasEnded, type OpenTable } from '../session/open-table.ts';
import type { RemoteSession } from '../session/remote-session.ts';

interface RemoteOnwardProps {
  readonly open: OpenTable;
  readonly session: RemoteSession;
}

/** What the others are doing, while this player looks at a result. */
function noteFor({ open, session }: RemoteOnwardProps): string | undefined {
  const words = phonesWords.value;
  const shown = session.shown.value;
  const live = session.live.value;
  if (!isSameDeal(shown, live)) {
    return shown.match === live.match ? words.othersPlayOn : words.rematchBegun;
  }
  if (shown.view.phase === 'match-over') {
    const awaitsHost = open.role === 'guest' && !hasEnded(open);
    return awaitsHost ? words.mayRematch(seatName(live.seats, HOST_SEAT)) : undefined;
  }
  return session.isWaiting.value && live.undecided.length > 0 ? words.waitsForRejoin : undefined;
}

/** The way on from a result. Nobody else's tap closes it. */
export function RemoteOnward({ open, session }: RemoteOnwardProps): JSX.Element {
  const shown = session.shown.value;
  const live = session.live.value;
  const isMatchOver = shown.view.phase === 'match-over';
  const canGoOn = !isMatchOver || open.role === 'host' || live.match !== shown.match;

  async function goOn(): Promise<void> {
    await session.nextDeal();
    if (isMatchOver && open.role === 'host') await open.client.start();
  }

  return (
    <>
      <p class="onward-note" role="status">
        {noteFor({ open, session })}
      </p>
      {canGoOn && (
        <Button
          primary={!live.undecided.includes(live.seat)}
          icon={PLAY}
          label={isMatchOver ? matchWords.value.rematch : tableResultWords.value.nextDeal}
          disabled={session.isWaiting.value}
          onClick={goOn}
        />
      )}
    </>
  );
}
