import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Friend } from '../../../games/league/records.ts';
import { linkRoute } from '../../../games/link/write.ts';
import { GAME_NAMES } from '../../../games/types.ts';
import { removeFriend, renameFriend } from '../../../store/league/friends.ts';
import type { LeagueGame, LeaguePlayer } from '../../../store/league/week.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Confirm, Dialog } from '../../kit/controls/dialog.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { BIN } from '../../kit/icons/pages.ts';
import { longDate } from '../../locales/dates.ts';
import { homeWords } from '../../locales/en/home.ts';
import { leagueWords } from '../../locales/en/league.ts';
import { listed } from '../../locales/listed.ts';
import { NameField, NicknameField } from '../../sharing/nickname-field.tsx';
import { hintsText, outcomeText } from '../../sharing/text.ts';
import { SharedRow } from '../friend/shared-row.tsx';
import type { Endings } from './use-endings.ts';

interface WeekProps {
  readonly player: LeaguePlayer;
  readonly endings: Endings;
}

interface PlayerDialogProps extends WeekProps {
  readonly name: string;
  readonly onChange: () => void;
  readonly onClose: () => void;
}

/** One player's week, with the ways to rename or remove a friend. */
export function PlayerDialog({ player, name, endings, onChange, onClose }: PlayerDialogProps): JSX.Element {
  const words = leagueWords.value;
  const { friend } = player;
  const [typed, setTyped] = useState(friend?.name ?? '');
  const [isAsking, setAsking] = useState(false);
  const [hasFailed, setFailed] = useState(false);

  async function change(storing: Promise<void>): Promise<void> {
    try {
      await storing;
      setFailed(false);
    } catch {
      setFailed(true);
    }
    onChange();
  }

  function rename({ id }: Friend, text: string): void {
    setTyped(text);
    void change(renameFriend(id, text));
  }

  const { remove, storageFailed } = homeWords.value;
  if (friend && isAsking) {
    return (
      <Confirm
        title={words.removeTitle}
        icon={BIN}
        label={remove}
        onConfirm={() => change(removeFriend(friend.id))}
        onClose={() => setAsking(false)}
      >
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <p>{words.removeWhy}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {hasFailed && <Fault>{storageFailed}</Fault>}
      {friend ? (
        <div class="friend-controls">
          <NameField
            label={words.rename}
            value={typed}
            placeholder={friend.nickname}
            onInput={(text) => rename(friend, text)}
          />
          <Button bare icon={BIN} label={remove} onClick={() => setAsking(true)} />
        </div>
      ) : (
        <NicknameField />
      )}
      <PlayersWeek player={player} endings={endings} />
    </Dialog>
  );
}

/** The last day first, and a day's games in their usual order. */
function PlayersWeek({ player: { friend, games }, endings }: WeekProps): JSX.Element {
  const words = leagueWords.value;
  const days = [...new Set(games.map(({ shared }) => shared.id))].sort().reverse();
  const inOrder = GAME_NAMES.flatMap((name) => games.filter(({ shared }) => shared.game === name));

  function row(game: LeagueGame): JSX.Element {
    const { shared, disclosure } = game;
    const ending = endings.of(game);
    const isOpen = disclosure === 'all';
    const friendsRoute =
      friend && isOpen && linkRoute({ sender: friend, id: shared.id, practice: false, games: [shared] });
    return (
      <SharedRow
        key={game.key}
        game={shared.game}
        medal={ending?.medal}
        href={friendsRoute || `#/${shared.game}/${shared.id}`}
      >
        <p>{isOpen ? listed(ending && outcomeText(ending), hintsText(shared.hints)) : words.playToSee}</p>
      </SharedRow>
    );
  }

  if (games.length === 0) return <p class="muted">{words.noGames}</p>;
  return (
    <>
      {days.map((day) => (
        <section key={day} class="players-day">
          <h3>{longDate(day)}</h3>
          {inOrder.filter(({ shared }) => shared.id === day).map(row)}
        </section>
      ))}
    </>
  );
}
