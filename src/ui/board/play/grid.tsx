// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out to match the canvas
// biome-ignore-all lint/a11y/useFocusableInteractive: the button in each cell takes the focus
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { formatMove, squareName } from '../../../engine/board/notation.ts';
import type { Shift, Square } from '../../../engine/board/types.ts';
import { boardWords } from '../../locales/en/board.ts';
import { type BoardSize, lineOf, squareAtPlace, squaresOf } from '../picture/geometry.ts';
import { createDrags } from './drag.ts';
import { pressKey } from './keyboard.ts';
import type { PlayProps } from './props.ts';
import { sayShift } from './speech.ts';
import { createSquareNames } from './square-names.ts';

/** A lifted finger leaves before its move lands. Repainting the old position meanwhile would delay the new. */
const AIM_LINGERS_MS = 100;

/** From −1 to `count`: a line of squares with an arrow at each end. */
const withMargins = (count: number): number[] => Array.from({ length: count + 2 }, (_, place) => place - 1);

function arrowAt(column: number, row: number, { columns, rows }: BoardSize): Shift | undefined {
  const isBeside = column < 0 || column === columns;
  const isAboveOrBelow = row < 0 || row === rows;
  if (isBeside === isAboveOrBelow) return undefined;
  return isBeside
    ? { kind: 'shift', direction: column < 0 ? 'L' : 'R', line: row }
    : { kind: 'shift', direction: row < 0 ? 'U' : 'D', line: column };
}

/** Takes a touch that ends on its own button. Left to become a click, it would first cost mouse events and a focus. */
function takeTap(event: TouchEvent): boolean {
  const [finger] = event.changedTouches;
  const isTap = finger && document.elementFromPoint(finger.clientX, finger.clientY) === event.target;
  if (isTap && event.cancelable) event.preventDefault();
  return event.defaultPrevented;
}

/** The transparent buttons over the canvas. They own layout, focus and input. */
export function Grid({ controller }: PlayProps): JSX.Element {
  // Rendered once: signals then change single attributes, so a move re-renders none of the buttons.
  return useMemo(() => <Buttons controller={controller} />, [controller]);
}

function Buttons({ controller }: PlayProps): JSX.Element {
  const { scene } = controller;
  // Of the view, only what no move changes is read here.
  const view = scene.view.peek();
  const squares = squaresOf(view);
  const drags = createDrags(view, () => controller.inputMode.peek());
  const names = createSquareNames(scene);
  useLayoutEffect(names.follow);
  let cursor = squares[0] ?? 0;
  /** The grid is one tab stop, which follows the focus. */
  const tabStop = signal(squareName(cursor));
  const tabindexOf = (name: string): ReadonlySignal<number> =>
    computed(() => (tabStop.value === name ? 0 : -1));

  function squareButton(square: Square): JSX.Element {
    const name = squareName(square);
    return (
      <button
        type="button"
        id={name}
        data-square={name}
        tabindex={tabindexOf(name)}
        aria-label={names.nameOf(square)}
        aria-pressed={computed(() => scene.trace.value.includes(square))}
        onPointerDown={(event) => drags.press(square, event)}
        onClick={(event) => drags.click(square, event)}
        onFocus={() => {
          cursor = square;
          tabStop.value = name;
        }}
      />
    );
  }

  function arrowButton(shift: Shift): JSX.Element {
    const name = formatMove(shift);
    const aim = (): void => {
      scene.aimed.value = shift;
    };
    const stopAiming = (): void => {
      if (scene.aimed.peek() === shift) scene.aimed.value = null;
    };
    const isPointedAt = (): boolean =>
      !!scene.pointers.value.shift && formatMove(scene.pointers.value.shift) === name;
    return (
      <button
        type="button"
        data-shift={name}
        class={computed(() => (isPointedAt() ? 'arrow pointed-at' : 'arrow'))}
        data-aimed={computed(() => scene.aimed.value === shift)}
        tabindex={tabindexOf(name)}
        aria-label={computed(() => sayShift(shift))}
        // So that a screen reader on a phone, which has no keys, can have the line read out.
        aria-describedby={lineOf(shift, squares).map(squareName).join(' ')}
        onPointerDown={() => controller.prepare(shift)}
        onClick={() => controller.move(shift)}
        onTouchEnd={(event) => {
          if (takeTap(event)) void controller.move(shift);
        }}
        onPointerEnter={aim}
        onPointerLeave={() => setTimeout(stopAiming, AIM_LINGERS_MS)}
        onBlur={stopAiming}
        onFocus={({ currentTarget }) => {
          tabStop.value = name;
          if (currentTarget.matches(':focus-visible')) aim();
        }}
      />
    );
  }

  function cellAt(x: number, y: number): JSX.Element | undefined {
    const square = squareAtPlace({ x, y });
    if (square !== null && view.tiles[square]) return squareButton(square);
    const shift = arrowAt(x, y, view);
    return shift && view.limits.directions.includes(shift.direction) ? arrowButton(shift) : undefined;
  }

  return (
    <div
      role="grid"
      aria-label={computed(() => boardWords.value.board)}
      aria-description={computed(() => boardWords.value.boardKeys)}
      onPointerMove={drags.move}
      onTouchMove={drags.claim}
      onPointerUp={drags.lift}
      onPointerCancel={drags.lift}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={(event) => pressKey(controller, cursor, event)}
    >
      {withMargins(view.rows).map((row) => (
        <div key={row} role="row">
          {withMargins(view.columns).map((column) => (
            <div key={column} role="gridcell">
              {cellAt(column, row)}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
