import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayOfNumber } from '../../../daily/calendar.ts';
import type { ListedGame } from '../../../store/game-list.ts';
import { removeSave } from '../../../store/unfinished.ts';
import { routeOf } from '../../games/game-route.tsx';
import { GAME_UI } from '../../games/registry.ts';
import { GameRow, GameRows, SaveFacts, titleOf } from '../../history/game-row.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { Confirm } from '../../kit/controls/dialog.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { BIN } from '../../kit/icons/pages.ts';
import { homeWords } from '../../locales/en/home.ts';

const SHOWN_AT_FIRST = 3;

interface GameListsProps {
  readonly games: readonly ListedGame[];
  /** Today's number. */
  readonly today: number;
}

/** Games left in the middle, besides today's, whose cards say so themselves; and matches that are over. */
export function GameLists({ games, today }: GameListsProps): JSX.Element {
  const words = homeWords.value;
  const withoutCard = games.filter(({ slot }) => slot.practice || slot.id < dayOfNumber(today));
  return (
    <>
      <GameList title={words.unfinished} games={withoutCard.filter(({ save }) => !save.summary)} />
      <GameList title={words.finishedMatches} games={withoutCard.filter(({ save }) => save.summary)} />
    </>
  );
}

interface GameListProps {
  readonly title: string;
  readonly games: readonly ListedGame[];
}

function GameList({ title, games }: GameListProps): JSX.Element | null {
  const words = homeWords.value;
  const [toRemove, setToRemove] = useState<ListedGame>();
  const [hasFailed, setHasFailed] = useState(false);
  if (games.length === 0) return null;

  function remove({ slot }: ListedGame): void {
    setHasFailed(false);
    removeSave(slot).catch(() => setHasFailed(true));
  }

  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <GameRows items={games} shownAtFirst={SHOWN_AT_FIRST}>
        {(game) => (
          <GameRow
            key={routeOf(game.slot)}
            icon={GAME_UI[game.slot.game].icon}
            title={titleOf(game.slot)}
            href={routeOf(game.slot)}
            action={<Button bare icon={BIN} label={words.remove} onClick={() => setToRemove(game)} />}
          >
            <SaveFacts {...game} />
          </GameRow>
        )}
      </GameRows>
      {hasFailed && <Fault>{words.storageFailed}</Fault>}
      {toRemove && (
        <Confirm
          title={words.removeTitle}
          icon={BIN}
          label={words.remove}
          onConfirm={() => remove(toRemove)}
          onClose={() => setToRemove(undefined)}
        >
          <div>
            <strong>{titleOf(toRemove.slot)}</strong>
            <SaveFacts {...toRemove} />
          </div>
          <p>{words.removeWhy}</p>
        </Confirm>
      )}
    </section>
  );
}
