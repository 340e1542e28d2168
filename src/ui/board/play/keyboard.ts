import { squareName } from '../../../engine/board/notation.ts';
import type { Direction, Square } from '../../../engine/board/types.ts';
import { announce } from '../../kit/feedback/announce.tsx';
import { HEADINGS, shiftThrough } from '../picture/geometry.ts';
import type { Controller } from './controller.ts';
import { sayLine } from './speech.ts';

const ARROW_KEYS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'L',
  ArrowRight: 'R',
  ArrowUp: 'U',
  ArrowDown: 'D',
};

/** Handles a key pressed in the grid. `square` is where the focus is, or last was. */
export function pressKey(controller: Controller, square: Square, event: KeyboardEvent): void {
  const direction = ARROW_KEYS[event.key];
  // Letters go by their place on the keyboard, so that they work in every script.
  const command = commandsFor(controller, square)[event.code];
  if (event.ctrlKey || event.metaKey || event.altKey || !(direction || command)) return;
  event.preventDefault();

  const grid = event.currentTarget as HTMLElement;
  const { step } = controller.inputMode.peek();
  if (!direction) command?.();
  else if (event.shiftKey) void controller.move(shiftThrough(square, direction));
  else if (step) grid.querySelector<HTMLElement>(`[data-square=${squareName(step(direction))}]`)?.focus();
  else moveFocus(grid, event.target as HTMLElement, direction);
}

function commandsFor(
  { tracer, inputMode, scene, act }: Controller,
  square: Square,
): Record<string, () => unknown> {
  const tip = scene.trace.peek().at(-1);
  const readOut = (direction: Direction) => () =>
    announce(sayLine(scene.view.peek(), shiftThrough(square, direction)));
  return {
    KeyB: () => tip !== undefined && tracer.bank(),
    Backspace: () => tip !== undefined && tracer.tap(tip),
    Escape: () => inputMode.peek().drop(),
    KeyU: () => act({ kind: 'undo' }),
    KeyI: () => act({ kind: 'redo' }),
    KeyR: readOut('R'),
    KeyC: readOut('D'),
  };
}

/** To the next button that way, past any cut corner. */
function moveFocus(grid: HTMLElement, from: HTMLElement, direction: Direction): void {
  const cells = [...grid.children].map((row) => [...row.children]);
  const cell = from.parentElement as Element;
  const row = cells.findIndex((candidates) => candidates.includes(cell));
  const column = cells[row]?.indexOf(cell) ?? 0;
  const { x, y } = HEADINGS[direction];
  const buttonAt = (steps: number) => cells[row + y * steps]?.[column + x * steps]?.querySelector('button');
  (buttonAt(1) ?? buttonAt(2))?.focus();
}
