import './demonstration.css';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../kit/controls/button.tsx';
import { POINTING_HAND } from '../../kit/icons/board.ts';
import { reducedMotion } from '../../kit/styles/appearance.ts';
import type { PlayProps } from '../play/props.ts';
import type { CourseExample } from './examples.ts';
import { pointersTo } from './hint-progress.ts';
import { sayInFull } from './speech.ts';

const GESTURE_MS = 2400;
/** It then rests where the gesture begins, so that a board left alone costs no frames. */
const GESTURES = 4;
/** The shares of one gesture at which the finger comes down and lifts. */
const PRESS_AT = 0.2;
const LIFT_AT = 0.75;

interface DemonstrationProps extends PlayProps {
  readonly example: ReadonlySignal<CourseExample | undefined>;
}

/** Lights the course's example move on the board, and has a hand make it. */
export function Demonstration({ controller: { scene }, example }: DemonstrationProps): JSX.Element | null {
  const view = scene.view.value;
  const move = example.value?.move;

  useLayoutEffect(() => {
    if (!move) return undefined;
    const pointers = pointersTo(move);
    scene.pointers.value = pointers;
    return () => {
      if (scene.pointers.peek() === pointers) scene.pointers.value = {};
    };
  }, [move, scene, view]);

  if (!move) return null;
  return (
    <>
      <p class="unseen">{sayInFull(view, pointersTo(move))}</p>
      <Hand key={move} move={move} />
    </>
  );
}

function Hand({ move }: Pick<CourseExample, 'move'>): JSX.Element {
  const hand = useRef<HTMLElement>(null);
  const isStill = reducedMotion.value;

  useEffect(() => {
    const element = hand.current as HTMLElement;
    const buttons = move.split('-').map(buttonNamed);
    let gesture: Animation | undefined;
    // It also reports once at the start.
    const observer = new ResizeObserver(() => {
      const spots = buttons.map(spotOf);
      element.style.translate = spots[0] ?? '';
      element.style.visibility = 'visible';
      gesture?.cancel();
      if (!isStill)
        gesture = element.animate(gestureThrough(spots), { duration: GESTURE_MS, iterations: GESTURES });
    });
    observer.observe(element.parentElement as HTMLElement);
    return () => observer.disconnect();
  }, [move, isStill]);

  return (
    <i ref={hand} class="example-hand" data-move={move}>
      <Icon path={POINTING_HAND} />
    </i>
  );
}

const buttonNamed = (name: string): Element =>
  document.querySelector(`[data-square="${name}"], [data-shift="${name}"]`) as Element;

/** The middle of a button on the page, as a value for `translate`. */
function spotOf(button: Element): string {
  const { x, y, width, height } = button.getBoundingClientRect();
  return `${scrollX + x + width / 2}px ${scrollY + y + height / 2}px`;
}

/** Comes down on the first spot, moves through the rest, and lifts. With one spot, that is a tap. */
function gestureThrough(spots: readonly string[]): Keyframe[] {
  const lifted = { opacity: 0, scale: 1.4 };
  const pressed = { opacity: 1, scale: 1 };
  return [
    { ...lifted, translate: spots[0] },
    { ...pressed, translate: spots[0], offset: PRESS_AT },
    ...spots.map((translate) => ({ ...pressed, translate })),
    { ...pressed, translate: spots.at(-1), offset: LIFT_AT },
    { ...lifted, translate: spots.at(-1) },
  ];
}
