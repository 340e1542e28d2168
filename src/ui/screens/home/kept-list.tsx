import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GameRow, GameRows } from '../../history/game-row.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { Confirm } from '../../kit/controls/dialog.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { BIN } from '../../kit/icons/pages.ts';
import { homeWords } from '../../locales/en/home.ts';

const SHOWN_AT_FIRST = 3;

export interface KeptGame {
  readonly icon: string;
  readonly title: string;
  readonly href: string;
  readonly facts: JSX.Element;
  /** What is lost by removing it. */
  readonly removeWhy: string;
  remove(): Promise<void>;
}

interface KeptListProps {
  readonly title: string;
  readonly games: readonly KeptGame[];
}

/** Games that this device keeps, to open, or to remove after a question. Nothing, if there are none. */
export function KeptList({ title, games }: KeptListProps): JSX.Element | null {
  const words = homeWords.value;
  const [toRemove, setToRemove] = useState<KeptGame>();
  const [hasFailed, setHasFailed] = useState(false);
  if (games.length === 0) return null;

  function remove(game: KeptGame): void {
    setHasFailed(false);
    game.remove().catch(() => setHasFailed(true));
  }

  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <GameRows items={games} shownAtFirst={SHOWN_AT_FIRST}>
        {(game) => (
          <GameRow
            key={game.href}
            icon={game.icon}
            title={game.title}
            href={game.href}
            action={<Button bare icon={BIN} label={words.remove} onClick={() => setToRemove(game)} />}
          >
            {game.facts}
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
            <strong>{toRemove.title}</strong>
            {toRemove.facts}
          </div>
          <p>{toRemove.removeWhy}</p>
        </Confirm>
      )}
    </section>
  );
}
