import './pointer.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** On a 48-unit square, with the fingertip at (20, 2). */
const HAND =
  'M16 26V6a4 4 0 0 1 8 0v12c2-3 7-2 7 2 2-2 6-1 6 3 3-2 6 0 6 3v7c0 8-5 13-13 13h-3c-5 0-8-2-11-6l-8-11c-2-4 3-7 6-4zm8-8v7m7-5v6m6-3v5';
/** What is pointed at moves for many reasons, and some raise no event: a card regrouped, a dialog rising. */
const MEASURE_EVERY_MS = 120;
const HAND_SIZE = 64;

type Spot = readonly [x: number, y: number];

interface PointerProps {
  /** Selectors: one to tap, or several to drag through. */
  readonly targets: readonly string[];
  /** The tap opens a dialog, whose main button is to be pressed too. */
  readonly confirms: boolean;
}

function measure({ targets, confirms }: PointerProps): Spot[] {
  const isAsking = document.querySelector('dialog');
  if (isAsking && !confirms) return [];
  return (isAsking ? ['dialog .primary'] : targets).flatMap((target) => {
    const box = document.querySelector(target)?.getBoundingClientRect();
    return box ? [[Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] as const] : [];
  });
}

/** The hand comes from where it covers none of its own way, and stays on the screen. */
function leanFor([fromX, fromY]: Spot, [toX, toY]: Spot): string {
  const side = Math.max(fromX, toX) > innerWidth - HAND_SIZE ? -1 : 1;
  const isUpright = Math.abs(toY - fromY) > Math.abs(toX - fromX);
  return `scale(${side} 1)rotate(${fromY > innerHeight - HAND_SIZE ? -140 : isUpright ? -75 : -25})`;
}

/** The hand that shows a gesture over and over. It makes way while the player's own finger is down. */
export function Pointer(props: PointerProps): JSX.Element | null {
  const [spots, setSpots] = useState<readonly Spot[]>([]);
  const [isPressed, setPressed] = useState(false);

  useLayoutEffect(() => {
    const follow = (): void => setSpots(measure(props));
    follow();
    const timer = setInterval(follow, MEASURE_EVERY_MS);
    return () => clearInterval(timer);
  }, [props]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
      addEventListener(type, () => setPressed(type === 'pointerdown'), listening);
    }
    return () => listening.abort();
  }, []);

  const [first, last] = [spots[0], spots.at(-1)];
  if (!first || !last || isPressed) return null;
  const path = `M${spots.join('L')}`;
  return (
    // A popover, and a new one for each gesture, so that it lies above a dialog too.
    <div
      key={path}
      ref={show}
      popover="manual"
      class={first === last ? 'pointer tap' : 'pointer'}
      aria-hidden="true"
    >
      <svg class="fill" aria-hidden="true">
        <marker id="arrowhead" orient="auto" overflow="visible">
          <path d="M1 0-2-1.6v3.2z" />
        </marker>
        <path class="way" d={path} />
        <g style={{ offsetPath: `path("${path}l0,0")` }}>
          <circle r="18" />
          <g transform={`${leanFor(first, last)}translate(-20 3)`}>
            <path class="hand" d={HAND} />
          </g>
        </g>
      </svg>
    </div>
  );
}

const show = (popover: HTMLElement | null): void => popover?.showPopover();
