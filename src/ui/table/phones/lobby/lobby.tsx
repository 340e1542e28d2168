import './lobby.css';
import type { JSX } from 'preact';
import { PLAYER_COUNTS } from '../../../../engine/table/notation.ts';
import { HOST_SEAT } from '../../../../net/seating.ts';
import type { Host, SeatedTable } from '../../../../net/types.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { CLOSE } from '../../../kit/icons/basic.ts';
import { PLAY } from '../../../kit/icons/pages.ts';
import { Page } from '../../../kit/page/page.tsx';
import { phonesWords } from '../../../locales/en/phones.ts';
import { phonesIntroWords } from '../../../locales/en/phones-intro.ts';
import { seatName } from '../../session/names.ts';
import { BotLevels } from '../parts/bot-levels.tsx';
import { InvitationCard } from '../parts/invitation.tsx';
import { hasRoom, Knocks } from '../parts/knocks.tsx';
import { PlayerList } from '../parts/players.tsx';
import { QuitButton } from '../parts/quit-button.tsx';
import type { OpenTable } from '../session/open-table.ts';
import { playersAt } from '../session/seats.ts';
import { LobbyRules } from './rules.tsx';
import { LobbyTrouble } from './trouble.tsx';

interface LobbyProps {
  readonly open: OpenTable;
  readonly table: SeatedTable;
}

/** The table before its first deal. The host fills the seats, and the guests watch them fill. */
export function Lobby({ open, table }: LobbyProps): JSX.Element {
  const words = phonesWords.value;
  const host = open.role === 'host' ? open.client : undefined;
  const players = playersAt(table, open.isInTouch.value);
  const removeButton = (seat: number): JSX.Element | null =>
    host && seat !== HOST_SEAT ? (
      <Button
        // A new button, or a double tap would remove the player who moves up too.
        key={players.length}
        bare
        icon={CLOSE}
        label={words.remove(seatName(players, seat))}
        onClick={() => host.removeSeat(seat)}
      />
    ) : null;
  return (
    <Page class="lobby" title={phonesIntroWords.value.roles[open.role]}>
      <LobbyTrouble open={open} table={table} />
      {host && (
        <section class="panel">
          <InvitationCard invitation={open.invitation} />
        </section>
      )}
      {!host && (
        <p class="panel waiting" role="status">
          {words.waitsForStart(seatName(players, HOST_SEAT))}
        </p>
      )}
      <section class="panel stack">
        <h2>{words.players}</h2>
        <PlayerList players={players} actionFor={removeButton} />
        {host && hasRoom(table) && (
          <BotLevels title={words.addBot} onChoose={(level) => host.seatBot(level)} />
        )}
      </section>
      <LobbyRules setup={table.setup} onChange={host?.changeSetup} />
      <QuitButton open={open} />
      {host && <Start host={host} table={table} />}
    </Page>
  );
}

/** It stays in sight, and so does whoever knocks. */
function Start({ host, table }: { readonly host: Host; readonly table: SeatedTable }): JSX.Element {
  const words = phonesWords.value;
  const canStart = PLAYER_COUNTS.includes(table.seats.length);
  const isAnyoneKnocking = host.knocks.value.length > 0;
  return (
    <footer class="stack">
      <Knocks host={host} table={table} />
      <Button
        primary={canStart && !isAnyoneKnocking}
        icon={PLAY}
        label={canStart ? words.startWith(table.seats.length) : words.needsPlayers}
        disabled={!canStart}
        onClick={host.start}
      />
    </footer>
  );
}
