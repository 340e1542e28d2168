import type { TableView } from '../../../engine/table/types.ts';
import type { Held } from '../../../games/table-play.ts';
import type { Point } from '../../kit/canvas/point.ts';
import { cardOf } from '../session/hand.ts';
import { type Pile, playedTurns, type TablePosition } from '../session/position.ts';
import { ASPECT, type Box, centreOf, type FeltGeometry, LIFT, type SeatSpot } from './geometry.ts';
import type { Fan } from './hand-layout.ts';
import type { Pose, Sprite } from './motion.ts';

/** A card under the finger: one from the hand, or the top of a pile. */
export interface Carried {
  readonly source: Held | Pile;
  readonly at: Point;
}

export interface FeltScene {
  readonly position: TablePosition;
  readonly geometry: FeltGeometry;
  readonly fans: readonly Fan[];
  /** The seats along the far side, from left to right. */
  readonly opponents: readonly number[];
  /** The seat on this side, if a person sits there. */
  readonly near: number | undefined;
  readonly selected: readonly Held[];
}

const DEAL_STAGGER_MS = 38;
const FAN_CARDS = 7;
const PILE_CARDS = 3;

export const poseOn = (box: Box, turn = 0): Pose => ({ ...centreOf(box), width: box.width, turn });

/** What a seat drew on its latest turn. */
export const lastTake = (view: TableView, seat: number): TableView['took'] =>
  (view.turn === seat && view.took) ||
  (playedTurns(view).findLast((turn) => turn.seat === seat)?.took ?? null);

/** Every card to be painted, from the bottom up. */
export function spritesOf(scene: FeltScene, carried: Carried | null): Sprite[] {
  const lifted = (sprite: Sprite, source: Carried['source']): Sprite => {
    if (carried?.source !== source) return sprite;
    const { width } = sprite.pose;
    // Held by its lower edge, so that neither it nor the finger hides the gap that it would drop into.
    const pose = { x: carried.at.x, y: carried.at.y - width * 0.6, width: width * 1.08, turn: 0.05 };
    return { ...sprite, look: 'carried', pose };
  };
  const top = (pile: Sprite[], source: Pile): Sprite[] =>
    pile.map((sprite, place) => (place === pile.length - 1 ? lifted(sprite, source) : sprite));
  return [
    ...scene.opponents.flatMap((seat) => opponent(scene, seat)),
    cutCard(scene),
    ...top(closedDeck(scene), 'closed'),
    ...top(openPile(scene), 'open'),
    ...hand(scene).map(([held, sprite]) => lifted(sprite, held)),
  ];
}

/** A place in an opponent's fan, from -1 at its left to 1 at its right. */
function inFan({ geometry, opponents }: FeltScene, seat: number, place: number): Pose | undefined {
  const box = geometry.seats[opponents.indexOf(seat)]?.fan;
  if (!box) return undefined;
  const width = box.height / ASPECT;
  const reach = Math.max(0, (box.width - width * 1.4) / 2);
  const { x } = centreOf(box);
  return {
    x: x + place * reach,
    y: box.y + width * (0.74 + place * place * 0.16),
    width,
    turn: (place * reach * 0.36) / width,
  };
}

/** At the end of the fan, and however narrow that is, with its index clear of the face. */
function takenPose(scene: FeltScene, seat: number): Pose {
  const pose = inFan(scene, seat, 1) as Pose;
  const { avatar } = scene.geometry.seats[scene.opponents.indexOf(seat)] as SeatSpot;
  return { ...pose, x: Math.max(pose.x, avatar.x + avatar.width + pose.width / 2) };
}

function opponent(scene: FeltScene, seat: number): Sprite[] {
  const { view } = scene.position;
  const { closed, open } = scene.geometry;
  if (view.seats[seat]?.status !== 'playing') return [];
  const backs = Array.from({ length: FAN_CARDS }, (_, place): Sprite => {
    const pose = inFan(scene, seat, (2 * place) / (FAN_CARDS - 1) - 1) as Pose;
    const origin = { ...poseOn(closed), delay: place * 2 * DEAL_STAGGER_MS };
    return { key: `back ${seat} ${place}`, card: null, pose, ...(view.turns.length === 0 && { origin }) };
  });
  const took = lastTake(view, seat);
  if (!took) return backs;
  // The card taken stays on top of the fan, so that even at instant speed it is not missed.
  const draws =
    playedTurns(view).filter((turn) => turn.seat === seat).length + (view.turn === seat && view.took ? 1 : 0);
  const card = took === 'closed' ? null : took;
  const from = took === 'closed' ? closed : open;
  return [
    ...backs,
    { key: `took ${seat} ${draws}`, card, pose: takenPose(scene, seat), origin: poseOn(from) },
  ];
}

function cutCard({ position, geometry: { cut, closed } }: FeltScene): Sprite {
  const pose = poseOn({ ...closed, x: cut.x + closed.width * 0.1, y: cut.y + 3 }, -0.13);
  return { key: 'cut', card: position.view.cut, pose: { ...pose, width: pose.width * 0.94 } };
}

function closedDeck({ position: { view }, geometry: { closed } }: FeltScene): Sprite[] {
  const depth = Math.min(view.closed, 4);
  return Array.from({ length: depth }, (_, place) => {
    const drop = (depth - 1 - place) * 1.5;
    return {
      key: `closed ${view.closed - depth + place}`,
      card: null,
      pose: poseOn({ ...closed, y: closed.y + drop }),
    };
  });
}

function openPile(scene: FeltScene): Sprite[] {
  const { view } = scene.position;
  const { open, hand } = scene.geometry;
  const thrower = playedTurns(view).at(-1)?.seat;
  const origin =
    thrower === undefined ? undefined : (inFan(scene, thrower, 0) ?? { ...poseOn(hand), width: open.width });
  const sprites = view.pile.map((card, place): Sprite => {
    const isTop = place === view.pile.length - 1;
    const look = isTop && view.phase === 'draw' && !view.canTakeOpen ? 'dim' : undefined;
    // Thrown cards lie a little askew, each in its own way.
    const pose = poseOn(open, (((place * 3) % 5) - 2) * 0.045 * Math.min(place, 1));
    return { key: `open ${place} ${card}`, card, pose, look, ...(isTop && origin && { origin }) };
  });
  return sprites.slice(-PILE_CARDS);
}

function hand({ position: { view, aside }, geometry, fans, selected }: FeltScene): [Held, Sprite][] {
  const isOut = view.seat !== null && view.seats[view.seat]?.status !== 'playing';
  const fanned = fans.flatMap((fan) => fan.fanned);
  const sprites = fanned.map(({ held, card }, place): [Held, Sprite] => {
    const isSelected = selected.includes(held);
    const pose = poseOn({ ...card, y: card.y - (isSelected ? card.width * LIFT : 0) });
    const isDrawn = view.turn === view.seat && view.took !== null;
    const origin = isDrawn
      ? {
          ...poseOn(view.took === 'closed' ? geometry.closed : geometry.open),
          faceDown: view.took === 'closed',
        }
      : {
          ...(view.turns.length === 0 ? poseOn(geometry.closed) : pose),
          faceDown: true,
          delay: place * DEAL_STAGGER_MS,
        };
    const restingLook = isOut ? 'dim' : undefined;
    return [
      held,
      { key: held, card: cardOf(held), pose, origin, look: isSelected ? 'selected' : restingLook },
    ];
  });
  return aside
    ? [...sprites, [aside, { key: aside, card: cardOf(aside), pose: poseOn(geometry.aside) }]]
    : sprites;
}
