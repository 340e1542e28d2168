import './turn-call.css';
import type { JSX } from 'preact';
import { Button } from '../../../kit/controls/button.tsx';
import { PLAY } from '../../../kit/icons/pages.ts';
import { tableWords } from '../../../locales/en/table.ts';
import { dueOf } from '../../session/position.ts';
import type { RemoteSession } from '../session/remote-session.ts';

/** Tells a player who lingers over a result or its replay that the others wait, and leads to the table. */
export function TurnCall({ session }: { readonly session: RemoteSession }): JSX.Element | null {
  if (!dueOf(session.live.value.view)) return null;
  return (
    <div class="turn-call" role="alert">
      <Button primary icon={PLAY} label={tableWords.value.yourTurn} onClick={session.nextDeal} />
    </div>
  );
}
