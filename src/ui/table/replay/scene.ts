import type { DealMove, Grouping, ReplayFrame, TableCard } from '../../../engine/table/types.ts';
import { ASPECT, type Box } from '../felt/geometry.ts';
import type { Sprite } from '../felt/motion.ts';
import { poseOn } from '../felt/scene.ts';
import { cardOf, named } from '../session/hand.ts';
import {
  fanGroups,
  type HandRow,
  type LaidGroup,
  layOutReplay,
  PITCHES,
  type ReplayLayout,
} from './layout.ts';

export interface ShownRow extends HandRow {
  readonly seat: number;
  readonly hand: Grouping;
  readonly groups: readonly LaidGroup[];
}

export interface ReplayScene {
  readonly frame: ReplayFrame;
  readonly layout: ReplayLayout;
  readonly rows: readonly ShownRow[];
}

const DECK_CARDS = 4;
const PILE_CARDS = 2;

/** The hands run down the felt in the order of play, and end with the near seat's. */
export function sceneOf(frame: ReplayFrame, near: number, width: number, height: number): ReplayScene {
  const dealtIn = frame.hands.flatMap((hand, seat) => (hand ? { seat, hand } : []));
  const ordered = [
    ...dealtIn.filter(({ seat }) => seat > near),
    ...dealtIn.filter(({ seat }) => seat <= near),
  ];
  const layout = layOutReplay(width, height, ordered.length);
  const rows = ordered.map(({ seat, hand }, place) => {
    const row = layout.rows[place] as HandRow;
    const sizes = hand.groups.map(({ cards }) => cards.length);
    return { ...row, seat, hand, groups: fanGroups(sizes, row.cards, layout.labelHeight) };
  });
  return { frame, layout, rows };
}

/** The pile that a move draws from, or as much as is sure to show of the card that it gives up. */
export function boxOfMove({ frame, layout, rows }: ReplayScene, move: DealMove): Box | undefined {
  const { closed, open } = layout;
  if (move.kind === 'open') return open;
  if (move.kind === 'closed') return { ...open, x: closed.x + closed.width - open.width };
  const row = rows.find(({ seat }) => seat === frame.turn);
  if (!row || !('card' in move)) return undefined;
  const place = row.hand.groups.flatMap(({ cards }) => cards).lastIndexOf(move.card);
  const box = row.groups.flatMap(({ cards }) => cards)[place];
  return box && { ...box, width: box.width * PITCHES.index };
}

/** Every card to be painted, from the bottom up. */
export function spritesOf(scene: ReplayScene, cut: TableCard): Sprite[] {
  return [
    { key: 'cut', card: cut, pose: poseOn(scene.layout.cut, -0.08) },
    ...closedDeck(scene),
    ...openPile(scene),
    ...scene.rows.flatMap((row) => hand(scene, row)),
  ];
}

/** The next few cards lie face up on the rest, with the very next on top. */
function closedDeck({ frame: { closed }, layout }: ReplayScene): Sprite[] {
  const width = layout.closed.height / ASPECT;
  const pitch = (layout.closed.width - width) / DECK_CARDS;
  const sprites = closed.slice(0, DECK_CARDS + 1).map(
    (card, depth): Sprite => ({
      key: `closed ${closed.length - depth}`,
      card: depth < DECK_CARDS ? card : null,
      look: depth > 0 && depth < DECK_CARDS ? 'shaded' : undefined,
      pose: poseOn({ ...layout.closed, x: layout.closed.x + (DECK_CARDS - depth) * pitch, width }),
    }),
  );
  return sprites.reverse();
}

function openPile({ frame: { pile, events }, layout }: ReplayScene): Sprite[] {
  const isJustThrown = events.some(({ kind }) => kind === 'discarded');
  const sprites = pile.map((card, place): Sprite => {
    const pose = poseOn(layout.open, place % 2 ? 0.05 : -0.03);
    const sprite = { key: `open ${place} ${card}`, card, pose };
    return isJustThrown && place === pile.length - 1 ? { ...sprite, origin: pose, look: 'selected' } : sprite;
  });
  return sprites.slice(-PILE_CARDS);
}

function hand({ frame, layout }: ReplayScene, { seat, hand, groups }: ShownRow): Sprite[] {
  const boxes = groups.flatMap(({ cards }) => cards);
  const all = named(
    hand.groups.map(({ cards }) => cards),
    [],
  ).flat();
  const [event] = frame.events;
  const draw = event?.kind === 'drew' && event.seat === seat ? event : undefined;
  const drawn = all.findLast((held) => cardOf(held) === draw?.card);
  const look = frame.statuses[seat] === 'playing' ? undefined : 'shaded';
  return all.map((held, place): Sprite => {
    const sprite: Sprite = {
      key: `${seat} ${held}`,
      card: cardOf(held),
      pose: poseOn(boxes[place] as Box),
      look,
    };
    if (!draw || held !== drawn) return sprite;
    return {
      ...sprite,
      look: 'selected',
      origin: { ...poseOn(layout[draw.from]), width: layout.open.width },
    };
  });
}
