import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isDay } from '../../../daily/calendar.ts';
import { type AsideEntry, listAside } from '../../../store/backup/aside.ts';
import type { ImportReport } from '../../../store/backup/merge.ts';
import { restore } from '../../../store/backup/restore.ts';
import { gaveWayCount } from '../../../store/clash.ts';
import { isStalled } from '../../../store/database.ts';
import { routeOf } from '../../games/game-route.tsx';
import * as referee from '../../games/referee.ts';
import { GAME_UI } from '../../games/registry.ts';
import { GameRow, GameRows, SaveFacts, titleOf } from '../../history/game-row.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { Confirm } from '../../kit/controls/dialog.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { UNDO } from '../../kit/icons/basic.ts';
import { PLAY, WARNING } from '../../kit/icons/pages.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { shortDate } from '../../locales/dates.ts';
import { backupWords } from '../../locales/en/backup.ts';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { listed } from '../../locales/listed.ts';
import { outcomeText } from '../../sharing/text.ts';

const SHOWN_AT_FIRST = 5;

/** If storage or the worker fails the list is left out, so that the export above it still works. */
const readAside = (): Promise<AsideEntry[]> => listAside(referee).catch(() => []);

/** All that is set aside, and a way to restore each game that still replays. */
export function AsideList({
  lastImport,
}: {
  readonly lastImport: ImportReport | undefined;
}): JSX.Element | null {
  const words = backupWords.value;
  const [toRestore, setToRestore] = useState<AsideEntry>();
  const [restored, setRestored] = useState<AsideEntry | 'failed'>();
  const entries = useLoaded(readAside, [lastImport, restored, gaveWayCount.value, isStalled.value]) ?? [];
  if (entries.length === 0 && !restored) return null;

  const restoreEntry = (entry: AsideEntry): Promise<void> =>
    restore(entry).then(
      () => setRestored(entry),
      () => setRestored('failed'),
    );

  return (
    <section class="panel stack">
      <h2>{words.aside}</h2>
      <p class="muted">{words.asideWhy}</p>
      {restored === 'failed' && <Fault>{homeWords.value.storageFailed}</Fault>}
      {typeof restored === 'object' && <Restored key={restored.keys[0]} entry={restored} />}
      <GameRows items={entries} shownAtFirst={SHOWN_AT_FIRST}>
        {(entry) => (
          <GameRow
            key={entry.keys[0]}
            icon={entry.game ? GAME_UI[entry.game.slot.game].icon : WARNING}
            title={entryTitle(entry)}
            action={
              entry.game && <Button icon={UNDO} label={words.restore} onClick={() => setToRestore(entry)} />
            }
          >
            <EntryFacts entry={entry} />
            <p>{words.reasons[entry.why]}</p>
          </GameRow>
        )}
      </GameRows>
      {toRestore && (
        <Confirm
          title={words.restoreTitle}
          icon={UNDO}
          label={words.restore}
          onConfirm={() => restoreEntry(toRestore)}
          onClose={() => setToRestore(undefined)}
        >
          <div>
            <strong>{entryTitle(toRestore)}</strong>
            <EntryFacts entry={toRestore} />
          </div>
          <p>{words.restoreWhy}</p>
        </Confirm>
      )}
    </section>
  );
}

function entryTitle({ slot, game }: AsideEntry): string {
  const words = backupWords.value;
  if (!slot) return words.unknownRecord;
  return game && 'challenge' in game
    ? listed(shellWords.value.games[slot.game], words.friendsGame)
    : titleOf(slot);
}

function EntryFacts({ entry: { slot, game } }: { readonly entry: AsideEntry }): JSX.Element {
  if (game && 'save' in game) return <SaveFacts slot={game.slot} save={game.save} />;
  const standing = game ? outcomeText(game.summary) : backupWords.value.doesNotReplay;
  return <p class="muted">{listed(slot && isDay(slot.id) && shortDate(slot.id), standing)}</p>;
}

/** It takes the focus, since the button that had it is gone, and the list may be long. */
function Restored({ entry }: { readonly entry: AsideEntry }): JSX.Element {
  const words = backupWords.value;
  const { game } = entry;
  return (
    <div class="restored stack" tabindex={-1} ref={takeFocus}>
      <p>{listed(words.restored, entryTitle(entry))}</p>
      {game && 'save' in game && <Button primary icon={PLAY} label={words.open} href={routeOf(game.slot)} />}
    </div>
  );
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
