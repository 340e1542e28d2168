import './game-row.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayNumber, isDay } from '../../daily/calendar.ts';
import { GAMES } from '../../games/registry.ts';
import { soloSeat } from '../../games/table-play.ts';
import type { Slot } from '../../games/types.ts';
import { isMatch } from '../../store/clash.ts';
import type { Save } from '../../store/saves.ts';
import { GAME_UI } from '../games/registry.ts';
import { Button, Icon } from '../kit/controls/button.tsx';
import { MORE } from '../kit/icons/pages.ts';
import { shortDate } from '../locales/dates.ts';
import { homeWords } from '../locales/en/home.ts';
import { shellWords } from '../locales/en/shell.ts';
import { listed } from '../locales/listed.ts';

/** "Rummy · No. 359", "Twist · Rocks · Practice" or "13-card table · Match". */
export function titleOf(slot: Slot): string {
  const { games, practice, dayNumber: numbered } = shellWords.value;
  const deal = isDay(slot.id) ? numbered(dayNumber(slot.id)) : GAME_UI[slot.game].kindText?.(slot.id);
  const practiceName = isMatch(slot) ? homeWords.value.match : practice;
  return listed(games[slot.game], deal, slot.practice && practiceName);
}

function standingOf(slot: Slot, { play, summary }: Save): string | undefined {
  const { moves, notBegun } = homeWords.value;
  if (!summary) return play.moves.length > 0 ? moves(play.moves.length) : notBegun;
  // A summary is about the first seat, which among several people is not "the player".
  const seats = GAMES[slot.game].seatsOf(play);
  return seats.length === 0 || soloSeat(seats) === 0 ? GAME_UI[slot.game].outcomeText(summary) : undefined;
}

/** A save's date, how it stands, and who plays it. */
export function SaveFacts({ slot, save }: { readonly slot: Slot; readonly save: Save }): JSX.Element {
  const seats = isMatch(slot) ? GAMES[slot.game].seatsOf(save.play) : [];
  const facts = listed(
    shortDate(slot.practice ? save.begun : slot.id),
    standingOf(slot, save),
    !slot.practice && save.begun > slot.id && shellWords.value.late,
  );
  return (
    <>
      <p class="muted">{facts}</p>
      <Players names={seats.map(({ name }) => name)} />
    </>
  );
}

/** How many play, and those of them who have a name. Nothing, for a game without seats. */
export function Players({ names }: { readonly names: readonly string[] }): JSX.Element | null {
  if (names.length === 0) return null;
  return (
    <p class="match-players">
      <span class="muted">{homeWords.value.players(names.length)}</span>
      {names.filter(Boolean).map((name, seat) => (
        <bdi key={seat}>{name}</bdi>
      ))}
    </p>
  );
}

interface GameRowProps {
  readonly icon: string;
  readonly title: string;
  /** Makes the row a link. */
  readonly href?: string;
  /** A button for the row's end. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function GameRow({ icon, title, href, action, children }: GameRowProps): JSX.Element {
  return (
    <li class="game-row">
      <div class="row-about">
        <Icon path={icon} />
        <div>
          {href ? <a href={href}>{title}</a> : <strong>{title}</strong>}
          {children}
        </div>
      </div>
      {action}
    </li>
  );
}

interface GameRowsProps<Item> {
  readonly items: readonly Item[];
  readonly shownAtFirst: number;
  readonly children: (item: Item) => JSX.Element;
}

/** The first few rows of a list, and a button for the rest. */
export function GameRows<Item>({ items, shownAtFirst, children }: GameRowsProps<Item>): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, shownAtFirst);
  return (
    <>
      <ul class="game-rows">{shown.map(children)}</ul>
      {shown.length < items.length && (
        <Button icon={MORE} label={homeWords.value.showAll(items.length)} onClick={() => setShowsAll(true)} />
      )}
    </>
  );
}
