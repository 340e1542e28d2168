import './players-dialog.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../../../engine/table/types.ts';
import type { Reaction, SeatedTable } from '../../../../net/types.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { Dialog } from '../../../kit/controls/dialog.tsx';
import { LINK } from '../../../kit/icons/pages.ts';
import { ROBOT } from '../../../kit/icons/table.ts';
import { matchWords } from '../../../locales/en/match.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { seatName } from '../../session/names.ts';
import { BotLevels } from '../parts/bot-levels.tsx';
import { InvitationCard } from '../parts/invitation.tsx';
import { Knocks } from '../parts/knocks.tsx';
import { PlayerList } from '../parts/players.tsx';
import { QuitButton } from '../parts/quit-button.tsx';
import type { OpenTable } from '../session/open-table.ts';
import { playersAt } from '../session/seats.ts';
import { ReactionButtons } from './reactions.tsx';

interface PlayersDialogProps {
  readonly open: OpenTable;
  readonly table: SeatedTable;
  readonly onClose: () => void;
}

/** The reactions and who is there. The host also hands seats over here. */
export function PlayersDialog({ open, table, onClose }: PlayersDialogProps): JSX.Element {
  const words = phonesWords.value;
  const host = open.role === 'host' ? open.client : undefined;
  const players = playersAt(table, open.isInTouch.value);
  const [seatForBot, setSeatForBot] = useState<number>();
  const [showsInvitation, setShowsInvitation] = useState(false);

  function react(reaction: Reaction): void {
    open.client.react(reaction);
    onClose();
  }

  function handToBot(level: Level): void {
    void host?.seatBot(level, seatForBot);
    onClose();
  }

  const botButton = (seat: number): JSX.Element | null =>
    host && players[seat]?.presence ? (
      <Button
        bare
        icon={ROBOT}
        label={words.toBot(seatName(players, seat))}
        onClick={() => setSeatForBot(seat)}
      />
    ) : null;

  if (seatForBot !== undefined) {
    return (
      <Dialog
        key="bot"
        title={words.toBot(seatName(players, seatForBot))}
        onClose={() => setSeatForBot(undefined)}
      >
        <p class="to-bot-why">{words.toBotWhy}</p>
        <BotLevels title={matchWords.value.opponent} onChoose={handToBot} />
      </Dialog>
    );
  }
  if (showsInvitation) {
    return (
      <Dialog key="invitation" title={words.invitation} onClose={() => setShowsInvitation(false)}>
        {host && <Knocks host={host} table={table} />}
        <InvitationCard invitation={open.invitation} />
      </Dialog>
    );
  }
  return (
    <Dialog title={words.players} onClose={onClose}>
      <ReactionButtons onReact={react} />
      {host && <Knocks host={host} table={table} />}
      <PlayerList players={players} actionFor={botButton} />
      <div class="choices">
        <Button icon={LINK} label={words.invitation} onClick={() => setShowsInvitation(true)} />
        <QuitButton open={open} />
      </div>
    </Dialog>
  );
}
