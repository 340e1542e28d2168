import type { ReadonlySignal } from '@preact/signals';
import type {
  Arrangement,
  Grouping,
  PlayedTurn,
  TableRefusal,
  TableView,
} from '../../../engine/table/types.ts';
import type { Groups, Held, Layout, SeatedPlayer } from '../../../games/table-play.ts';
import { engine } from '../../../worker/client.ts';
import { cardOf, cardsOf, type HandGap, reconciled, sorted } from './hand.ts';

export const tableEngine = engine('table');

export const coachEngine = engine('coach');

export type Pile = 'closed' | 'open';

export type ActionRefusal = TableRefusal | 'not-your-turn' | 'out-of-touch' | 'pick-one' | 'pick-some';

/** All that the table shows. While nobody's hand is on show, the groups are empty. */
export interface TablePosition {
  readonly view: TableView;
  readonly seats: readonly SeatedPlayer[];
  readonly groups: Groups;
  readonly aside: Held | null;
  /** The engine's word on `groups`. */
  readonly grouping: Grouping;
  readonly best: Arrangement | null;
}

/** All that a player can do there. Each resolves once the new position is on show. */
export interface Actions {
  draw(pile: Pile, place?: HandGap): Promise<void>;
  discard(held: Held): Promise<void>;
  drop(): Promise<void>;
  regroup(change: (groups: Groups) => Groups): Promise<void>;
  /** Lays the hand out at its best. With `toDeclare`, it also puts the spare card aside. */
  arrange(toDeclare?: boolean): Promise<void>;
  /** With `null`, takes the card back. */
  putAside(held: Held | null): Promise<void>;
  declare(): Promise<void>;
  /** Lifts the cover from the hand of the person to move. */
  reveal(): Promise<void>;
  /** Puts it back at once, if the device is shared. */
  cover(): void;
  refuse(refusal: ActionRefusal): void;
}

/** What a table needs in order to be played: what to show, and what can be done. */
export interface TableSession extends Actions {
  readonly position: ReadonlySignal<TablePosition>;
  /** Why the last thing tried was not done. It is a new object each time. */
  readonly refused: ReadonlySignal<{ readonly refusal: ActionRefusal } | null>;
  /** Whether the position on show was just taken over from another tab. */
  readonly hasCaughtUp: ReadonlySignal<boolean>;
}

export const isOver = ({ phase }: TableView): boolean => phase === 'deal-over' || phase === 'match-over';

export const playedTurns = ({ turns }: TableView): PlayedTurn[] => turns.filter((turn) => 'threw' in turn);

/** What the viewer has to do now, if it is their turn. */
export const dueOf = ({ phase, seat, turn }: TableView): 'draw' | 'discard' | null =>
  seat === turn && (phase === 'draw' || phase === 'discard') ? phase : null;

/** Names the point that a match has reached. Every draw, discard and deal changes it. */
export const momentOf = ({ deal, turns, phase }: TableView): string => `${deal}/${turns.length}/${phase}`;

export async function positionOf(
  view: TableView,
  seats: readonly SeatedPlayer[],
  layout: Layout,
): Promise<TablePosition> {
  const { rules, wild, hand, jokers } = view;
  const aside = dueOf(view) === 'discard' ? layout.aside : null;
  const held = reconciled(layout.groups, hand, aside);
  const groups = layout.groups.length > 0 ? held : sorted(held, 'suit', jokers);
  const [grouping, best] = await Promise.all([
    tableEngine.label({ rules, wild }, cardsOf(groups)),
    hand.length > 0 ? tableEngine.bestArrangement(view) : null,
  ]);
  return { view, seats, groups, aside, grouping, best };
}

/** The card that the viewer has drawn this turn. Of twins, the later has the higher digit. */
export function drawnCard({ view, groups }: TablePosition): Held | undefined {
  const twins = groups.flat().filter((held) => cardOf(held) === view.hand.at(-1));
  return dueOf(view) === 'discard' ? twins.toSorted().at(-1) : undefined;
}
