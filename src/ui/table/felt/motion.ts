import type { TableCard } from '../../../engine/table/types.ts';
import { easeOut, progress } from '../../kit/canvas/paint.ts';
import { between, type Point } from '../../kit/canvas/point.ts';

/** A card's centre, its width, and how far it is turned, in radians. */
export interface Pose extends Point {
  readonly width: number;
  readonly turn: number;
}

interface Origin extends Pose {
  readonly faceDown?: boolean;
  /** For a card being dealt: how long it waits, in milliseconds. */
  readonly delay?: number;
}

export interface Sprite {
  /** The same from one frame to the next for as long as it is the same card. */
  readonly key: string;
  /** `null` shows the back. */
  readonly card: TableCard | null;
  readonly pose: Pose;
  /** Where the move that brought it here took it from. Without this it simply appears. */
  readonly origin?: Origin;
  readonly look?: 'selected' | 'carried' | 'dim' | 'shaded' | undefined;
}

export interface Moving extends Sprite {
  /** From -1, face down, through 0, edge on, to 1. */
  readonly flip: number;
  readonly isFlying: boolean;
}

interface Glide {
  readonly sprite: Sprite;
  readonly from: Origin;
  readonly start: number;
  readonly duration: number;
}

const SLIDE_MS = 170;
const FLIGHT_MS = 340;

const isSame = (one: Pose, other: Pose): boolean =>
  one.x === other.x && one.y === other.y && one.width === other.width && one.turn === other.turn;

function poseOf({ sprite: { pose }, from, start, duration }: Glide, now: number): Pose & { share: number } {
  const share = duration ? easeOut(progress(now, start, duration)) : 1;
  const { x: width, y: turn } = between(
    { x: from.width, y: from.turn },
    { x: pose.width, y: pose.turn },
    share,
  );
  return { ...between(from, pose, share), width, turn, share };
}

/** Lets the picture catch up with the position: each card glides from where it was to where it belongs. */
export function createMotion(): (
  sprites: readonly Sprite[],
  now: number,
  isStill: boolean,
) => { cards: Moving[]; isMoving: boolean } {
  let glides = new Map<string, Glide>();

  function glideOf(sprite: Sprite, gone: readonly Glide[], now: number): Glide {
    const { key, card, pose, origin, look } = sprite;
    const old = glides.get(key);
    if (old && isSame(old.sprite.pose, pose)) return { ...old, sprite };
    if (old)
      return { sprite, from: poseOf(old, now), start: now, duration: look === 'carried' ? 0 : SLIDE_MS };
    if (!origin) return { sprite, from: pose, start: now, duration: 0 };
    // A card that has just left one place sets out from there, even from under a finger.
    const left =
      origin.delay === undefined &&
      gone.find((each) => each.sprite.card === card || each.sprite.look === 'carried');
    const from: Origin = left ? { ...poseOf(left, now), faceDown: !left.sprite.card } : origin;
    return { sprite, from, start: now + (origin.delay ?? 0), duration: FLIGHT_MS };
  }

  return (sprites, now, isStill) => {
    const gone = [...glides.values()].filter((old) => !sprites.some(({ key }) => key === old.sprite.key));
    const next = sprites.map(
      (sprite): Glide =>
        isStill ? { sprite, from: sprite.pose, start: now, duration: 0 } : glideOf(sprite, gone, now),
    );
    glides = new Map(next.map((glide) => [glide.sprite.key, glide]));
    let isMoving = false;
    const cards = next.map((glide) => {
      const { share, ...pose } = poseOf(glide, now);
      isMoving ||= share < 1;
      const flip = glide.from.faceDown && glide.sprite.card ? 2 * share - 1 : 1;
      const isFlying = share < 1 && glide.duration === FLIGHT_MS && glide.from.delay === undefined;
      return { ...glide.sprite, pose, flip, isFlying };
    });
    return { cards, isMoving };
  };
}
