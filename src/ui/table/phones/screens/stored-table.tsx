import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../../kit/controls/button.tsx';
import { cue } from '../../../kit/feedback/cue.ts';
import { RESTART } from '../../../kit/icons/basic.ts';
import { LINK, PLAY, WARNING } from '../../../kit/icons/pages.ts';
import { homeWords } from '../../../locales/en/home.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { createNarrator } from '../../session/speech.ts';
import { Lobby } from '../lobby/lobby.tsx';
import { RemoteMatch } from '../match/match.tsx';
import { listenAtDoor } from '../parts/knocks.tsx';
import { MessagePage } from '../parts/message-page.tsx';
import { UpdateButton } from '../parts/update-button.tsx';
import { type DealtTable, isDealt } from '../session/dealt-table.ts';
import { hasEnded, type OpenTable, openTable, type Stop } from '../session/open-table.ts';
import { startRemoteSession } from '../session/remote-session.ts';
import { stayAwake } from '../session/stay-awake.ts';
import { Door } from './door.tsx';
import { useOpened } from './use-opened.ts';

interface Retry {
  /** Opens the table afresh. */
  readonly onRetry: () => void;
}

/** A table that this device hosts or has joined, at whatever stage it has reached. */
export function StoredTablePage({ id, onRetry }: Retry & { readonly id: string }): JSX.Element | null {
  const open = useOpened(() => openTable(id));
  if (open === undefined) return null;
  if (typeof open === 'string') return <Stopped stop={open} onRetry={onRetry} />;
  const stop = open.stop.value;
  return stop ? <Stopped stop={stop} onRetry={onRetry} /> : <Connected open={open} onRetry={onRetry} />;
}

function Connected({ open, onRetry }: Retry & { readonly open: OpenTable }): JSX.Element {
  useEffect(stayAwake, []);
  useEffect(() => (open.role === 'host' ? listenAtDoor(open.client) : undefined), []);
  const table = open.client.table.value;
  // A finished match stays on show when its table is closed.
  const isGone = hasEnded(open) && table?.view?.phase !== 'match-over';
  if (!table || isGone) return <Door open={open} onRetry={onRetry} />;
  return isDealt(table) ? (
    <Dealt open={open} first={table} onRetry={onRetry} />
  ) : (
    <Lobby open={open} table={table} />
  );
}

interface DealtProps extends Retry {
  readonly open: OpenTable;
  readonly first: DealtTable;
}

function Dealt({ open, first, onRetry }: DealtProps): JSX.Element {
  const session = useOpened(() =>
    startRemoteSession(open, first, { narrate: createNarrator(), signalTurn: () => cue('turn') }),
  );
  return session ? <RemoteMatch open={open} session={session} /> : <Door open={open} onRetry={onRetry} />;
}

function Stopped({ stop, onRetry }: Retry & { readonly stop: Stop }): JSX.Element {
  const words = phonesWords.value;
  const remedies: Record<Stop, JSX.Element> = {
    missing: <Button icon={LINK} label={homeWords.value.openLink} href="#/s" />,
    unreadable: <UpdateButton />,
    'other-tab': <Button primary icon={PLAY} label={words.playHere} onClick={onRetry} />,
    failed: <Button primary icon={RESTART} label={words.tryAgain} onClick={onRetry} />,
  };
  return (
    <MessagePage icon={WARNING} text={words.stops[stop]}>
      {remedies[stop]}
    </MessagePage>
  );
}
