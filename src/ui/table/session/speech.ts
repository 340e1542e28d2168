import type { TableEvent } from '../../../engine/table/types.ts';
import {
  type Held,
  peopleAmong,
  peopleHere,
  type SeatedPlayer,
  soloSeat,
} from '../../../games/table-play.ts';
import { settings } from '../../../store/settings.ts';
import { announce } from '../../kit/feedback/announce.tsx';
import { cue } from '../../kit/feedback/cue.ts';
import { tableWords } from '../../locales/en/table.ts';
import { locale } from '../../locales/language.ts';
import { isShared } from './cover.ts';
import type { Narrator } from './match.ts';
import { cardName, seatName, wildName } from './names.ts';
import { dueOf, isOver, type TablePosition } from './position.ts';

interface Listener {
  readonly seats: readonly SeatedPlayer[];
  readonly jokers: TablePosition['view']['jokers'];
  /** The seat that is addressed as "you". */
  readonly you: number | null;
}

/** What an event did, or nothing for one that has a screen of its own. */
export function sentenceOf(event: TableEvent, { seats, jokers, you }: Listener): string {
  const words = tableWords.value;
  if (!('seat' in event)) return event.kind === 'reshuffled' ? words.reshuffled : '';
  const name = seatName(seats, event.seat);
  const isYou = event.seat === you;
  if (event.kind === 'rejoined')
    return isYou ? words.youRejoined(event.total) : words.rejoined(name, event.total);
  if (event.kind === 'dropped') return isYou ? words.youDropped(event.cost) : words.dropped(name, event.cost);
  const card = event.card ? cardName(event.card, jokers) : '';
  if (event.kind === 'drew') {
    if (isYou) return words.youDrew(card);
    return event.from === 'open' ? words.tookOpen(name, card) : words.drewClosed(name);
  }
  const thrown = isYou ? words.youDiscarded(card) : words.discarded(name, card);
  if (event.kind === 'discarded') return thrown;
  if (event.valid) return isYou ? words.youDeclared : words.declared(name);
  return `${isYou ? words.youDeclaredWrongly : words.declaredWrongly(name)} ${thrown}`;
}

export const canDeclare = ({ view, best }: TablePosition): boolean =>
  settings.value.assistance && dueOf(view) === 'discard' && Boolean(best?.aside);

/** What the table is waiting for. */
export function promptOf(position: TablePosition): string {
  const { view, seats, aside } = position;
  const words = tableWords.value;
  const due = dueOf(view);
  if (isOver(view)) return '';
  const mover = seatName(seats, view.turn);
  if (seats[view.turn]?.presence === 'away') return words.awayPrompt(mover);
  if (!due) return peopleHere(seats).includes(view.turn) ? words.passTo(mover) : words.waitPrompt(mover);
  if (due === 'draw') return words.drawPrompt;
  if (aside) return words.submitPrompt;
  return canDeclare(position) ? words.declarePrompt : words.discardPrompt;
}

/**
 * Invalid declarations and reshuffles, of which no card's flight tells. They count from the viewer's last turn, or
 * under the cover from that of the person who last held the device.
 */
export function newsOf({ view, seats }: TablePosition): string | undefined {
  if (dueOf(view) === 'discard') return undefined;
  const words = tableWords.value;
  const readers = view.seat === null ? peopleAmong(seats) : [view.seat];
  const lastRead = view.turns.findLastIndex((turn) => 'seat' in turn && readers.includes(turn.seat));
  const lastRound = view.turns.length - seats.length - 1;
  const news = view.turns.slice(Math.max(lastRead, lastRound, 0)).flatMap((turn) => {
    if ('reshuffled' in turn) return words.reshuffled;
    if (!('invalid' in turn)) return [];
    return turn.seat === view.seat
      ? words.youDeclaredWrongly
      : words.declaredWrongly(seatName(seats, turn.seat));
  });
  return news.join(' ') || undefined;
}

/** News takes the prompt's place over the hand, so it must also say when the turn has come. */
export function newsLineOf(position: TablePosition): string | undefined {
  const news = newsOf(position);
  return news && dueOf(position.view) ? `${tableWords.value.yourTurn} ${news}` : news;
}

/** "Your hand", or on a shared device whose it is. */
export function handName({ view, seats }: TablePosition): string {
  const words = tableWords.value;
  return view.seat !== null && isShared(seats) ? words.handOf(seatName(seats, view.seat)) : words.hand;
}

/** For whoever has just lifted the cover. */
export function greetingOf(position: TablePosition): string {
  const { view, seats } = position;
  const turn = view.seat === null ? '' : tableWords.value.waitPrompt(seatName(seats, view.seat));
  return [turn, newsOf(position), promptOf(position)].filter(Boolean).join(' ');
}

/** Speaks and sounds each move. Moves that follow at once are spoken together, or only the last would be heard. */
export function createNarrator(): Narrator {
  let unsaid: string[] = [];
  return (events, position, more) => {
    const { view, seats } = position;
    const words = tableWords.value;
    const listener = { seats, jokers: view.jokers, you: view.seat ?? soloSeat(seats) };
    unsaid.push(
      ...events.map((event) =>
        event.kind === 'dealt' ? words.dealt(view.deal + 1, wildName(view)) : sentenceOf(event, listener),
      ),
    );
    if (more) return;
    if (dueOf(view) === 'draw') unsaid.push(words.yourTurn);
    if (!seats[view.turn]?.level) unsaid.push(promptOf(position));
    announce(unsaid.filter(Boolean).join(' '));
    unsaid = [];
    if (canDeclare(position)) cue('bank');
    else cue('card', view.phase === 'discard' ? 2 : 0);
  };
}

/** Reads out the group that holds a card, or else every group, and then the hand's points. */
export function readHand({ view, groups, grouping }: TablePosition, held?: Held): string {
  const words = tableWords.value;
  const list = new Intl.ListFormat(locale.value, { type: 'unit' });
  const read = grouping.groups
    .filter((_, place) => !held || groups[place]?.includes(held))
    .map(({ kind, cards }) =>
      words.groupHolds(words.kinds[kind], list.format(cards.map((card) => cardName(card, view.jokers)))),
    );
  return [...read, words.handPoints(grouping.points)].join(' ');
}
