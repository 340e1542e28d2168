import { createPortal, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Lesson } from './tutorial.ts';

/** On a 48-unit square, with the fingertip at (20, 2). */
const HAND =
  'M16 26V6a4 4 0 0 1 8 0v12c2-3 7-2 7 2 2-2 6-1 6 3 3-2 6 0 6 3v7c0 8-5 13-13 13h-3c-5 0-8-2-11-6l-8-11c-2-4 3-7 6-4zm8-8v7m7-5v6m6-3v5';
/** What is pointed at moves for many reasons, and some raise no event: a card regrouped, a dialog rising. */
const MEASURE_EVERY_MS = 120;
const HAND_SIZE = 52;
/** Degrees from straight below the fingertip towards the right, the most natural first. */
const LEANS = [25, -25, 75, -75, 130, -130];

type Spot = readonly [x: number, y: number];

type PointerProps = Pick<Lesson, 'targets' | 'confirms'>;

function measure({ targets, confirms }: PointerProps): Spot[] {
  const isAsking = document.querySelector('dialog');
  if (isAsking && !confirms) return [];
  return (isAsking ? ['dialog .primary'] : targets()).flatMap((target) => {
    const box = document.querySelector(target)?.getBoundingClientRect();
    return box ? [[Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] as const] : [];
  });
}

/** The first lean at which the hand stays on the screen and does not lie along its own way. */
function leanFor([x, y]: Spot, onward: readonly Spot[]): number {
  const isClear = (lean: number): boolean => {
    const radians = (lean * Math.PI) / 180;
    const across = Math.sin(radians);
    const down = Math.cos(radians);
    const wristX = x + across * HAND_SIZE;
    const wristY = y + down * HAND_SIZE;
    const isAlong = ([toX, toY]: Spot): boolean =>
      (toX - x) * across + (toY - y) * down > 0.6 * Math.hypot(toX - x, toY - y);
    return wristX > 0 && wristX < innerWidth - 20 && wristY < innerHeight - 30 && !onward.some(isAlong);
  };
  return LEANS.find(isClear) ?? 0;
}

/** The hand that shows a gesture over and over. It makes way while the player's own finger is down. */
export function Pointer(props: PointerProps): JSX.Element | null {
  const [spots, setSpots] = useState<readonly Spot[]>([]);
  const [isPressed, setPressed] = useState(false);

  useLayoutEffect(() => {
    const follow = (): void => setSpots(measure(props));
    document.querySelector(props.targets().at(-1) ?? 'main')?.scrollIntoView({ block: 'nearest' });
    follow();
    const timer = setInterval(follow, MEASURE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
      addEventListener(type, () => setPressed(type === 'pointerdown'), listening);
    }
    return () => listening.abort();
  }, []);

  const [first, ...onward] = spots;
  if (!first || isPressed) return null;
  const lean = leanFor(first, onward);
  const path = `M${spots.join('L')}`;
  const hand = (
    // A new one for each gesture, so that its animation starts afresh.
    <div key={path} class={onward.length === 0 ? 'pointer tap' : 'pointer'} aria-hidden="true">
      <svg class="fill" aria-hidden="true">
        <marker id="arrowhead" orient="auto" overflow="visible">
          <path d="M.5 0-2-1.4v2.8z" />
        </marker>
        <path class="way" d={path} />
        <g style={{ offsetPath: `path("${path}l0,0")` }}>
          <circle r="18" />
          <g transform={`rotate(${-lean})scale(${lean < 0 ? -1 : 1} 1)translate(-20 3)`}>
            <path class="hand" d={HAND} />
          </g>
        </g>
      </svg>
    </div>
  );
  // Only what is inside a modal dialog is drawn above it.
  const dialog = document.querySelector('dialog');
  return dialog ? createPortal(hand, dialog) : hand;
}
