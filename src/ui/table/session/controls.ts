import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Groups, Held } from '../../../games/table-play.ts';
import { announce } from '../../kit/feedback/announce.tsx';
import { cue } from '../../kit/feedback/cue.ts';
import { type HandGap, moved, nudged, sorted } from './hand.ts';
import { type ActionRefusal, type Actions, dueOf, type Pile, type TablePosition } from './position.ts';
import { canDeclare, greetingOf, promptOf, readHand } from './speech.ts';

/** What taps, drags and keys mean at the table. They all come through here. */
export interface Controls {
  readonly selected: ReadonlySignal<readonly Held[]>;
  /** What the player is being asked to confirm. */
  readonly asking: Signal<'drop' | 'declare' | null>;
  toggle(cards: readonly Held[]): void;
  deselect(): void;
  /** Draws from the pile, or once a card is drawn, discards the selected one on it. */
  pressPile(pile: Pile): Promise<void>;
  /** These three act on the selection, unless they are given a card. */
  discard(held?: Held): Promise<void>;
  putAside(held?: Held): Promise<void>;
  moveTo(place: HandGap, held?: Held): Promise<void>;
  takeBack(): Promise<void>;
  nudge(held: Held, step: 1 | -1): Promise<void>;
  sort(by: 'suit' | 'rank'): Promise<void>;
  arrange(): Promise<void>;
  askToDrop(): void;
  reveal(): Promise<void>;
}

export function createControls(position: ReadonlySignal<TablePosition>, actions: Actions): Controls {
  const picked = signal<readonly Held[]>([]);
  const selected = computed(() => picked.value.filter((held) => position.value.groups.flat().includes(held)));
  const asking = signal<'drop' | 'declare' | null>(null);

  function deselect(): void {
    picked.value = [];
  }

  /** Gives up one card: the one named, or the only one selected. */
  async function withOne(named: Held | undefined, giveUp: (held: Held) => Promise<void>): Promise<void> {
    const [only, another] = selected.peek();
    const held = named ?? (another ? undefined : only);
    if (!held) return actions.refuse(whyNot('discard') ?? 'pick-one');
    await giveUp(held);
    deselect();
  }

  function whyNot(wanted: 'draw' | 'discard'): ActionRefusal | null {
    const due = dueOf(position.peek().view);
    if (due === wanted) return null;
    if (!due) return 'not-your-turn';
    return due === 'draw' ? 'draw-first' : 'already-drawn';
  }

  async function rearrange(done: Promise<void>, held?: Held): Promise<void> {
    cue('slide');
    await done;
    if (position.peek().view.seat !== null) announce(readHand(position.peek(), held));
  }

  const regroup = (change: (groups: Groups) => Groups, held?: Held): Promise<void> =>
    rearrange(actions.regroup(change), held);

  const discard = (named?: Held): Promise<void> => withOne(named, actions.discard);

  return {
    selected,
    asking,
    deselect,
    discard,
    toggle(cards) {
      const others = selected.peek().filter((held) => !cards.includes(held));
      const isAllOn = cards.every((held) => selected.peek().includes(held));
      picked.value = isAllOn ? others : [...others, ...cards];
      cue('tick', isAllOn ? -2 : 0);
    },
    pressPile(pile) {
      if (pile === 'open' && !whyNot('discard')) return discard();
      deselect();
      return actions.draw(pile);
    },
    async putAside(named) {
      const isUnaided = named || selected.peek().length === 1 || !canDeclare(position.peek());
      if (isUnaided) await withOne(named, actions.putAside);
      else await actions.arrange(true).then(deselect);
      if (position.peek().aside) announce(`${readHand(position.peek())} ${promptOf(position.peek())}`);
    },
    async takeBack() {
      await actions.putAside(null);
      announce(promptOf(position.peek()));
    },
    async moveTo(place, named) {
      const cards = named && !selected.peek().includes(named) ? [named] : selected.peek();
      if (cards.length === 0) return actions.refuse('pick-some');
      deselect();
      if (named === position.peek().aside) await actions.putAside(null);
      await regroup((groups) => moved(groups, cards, place), cards[0]);
    },
    nudge: (held, step) => regroup((groups) => nudged(groups, held, step), held),
    sort: (by) => regroup((groups) => sorted(groups, by, position.peek().view.jokers)),
    arrange: () => rearrange(actions.arrange()),
    async reveal() {
      await actions.reveal();
      announce(greetingOf(position.peek()));
    },
    askToDrop() {
      const refusal = whyNot('draw');
      if (refusal) actions.refuse(refusal);
      else asking.value = 'drop';
    },
  };
}
