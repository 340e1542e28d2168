import type { Controls } from '../session/controls.ts';
import { NEW_GROUP } from '../session/hand.ts';

const STEPS: Readonly<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** The keyboard at the table. Enter and Space need nothing here: everything is a button. */
export function pressKey(event: KeyboardEvent, controls: Controls): void {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest('dialog')) return;
  // The focus moves on after a draw or a discard, so a held Enter would press the next thing, even the cover.
  if (event.repeat && event.key === 'Enter') event.preventDefault();
  const act =
    moveAction(event, target, controls) ?? (event.repeat ? undefined : shortcut(event, target, controls));
  if (!act) return;
  event.preventDefault();
  act();
}

/** Left and right go from card to card, or with Shift take the card along; up and down go from group to group. */
function moveAction(
  { key, shiftKey }: KeyboardEvent,
  target: HTMLElement,
  controls: Controls,
): (() => unknown) | undefined {
  const hand = target.closest('[role=toolbar]');
  if (!hand) return undefined;
  const all = (selector: string): HTMLElement[] => [...hand.querySelectorAll<HTMLElement>(selector)];
  if (key === 'Home' || key === 'End')
    return () =>
      all('.card')
        .at(key === 'Home' ? 0 : -1)
        ?.focus();
  const step = STEPS[key];
  if (!step) return undefined;
  const isAcross = key === 'ArrowLeft' || key === 'ArrowRight';
  const held = target.dataset.carry;
  if (shiftKey && isAcross && held) return () => controls.nudge(held, step);
  const buttons = step > 0 ? all('button') : all('button').reverse();
  const here = buttons.indexOf(target);
  const onward = [...buttons.slice(here + 1), ...buttons.slice(0, here)];
  return () => onward.find((button) => button.matches(isAcross ? '.card' : '.label'))?.focus();
}

function shortcut(
  { key, code }: KeyboardEvent,
  target: HTMLElement,
  controls: Controls,
): (() => unknown) | undefined {
  const focused = target.matches('.card') ? target.dataset.carry : undefined;
  const one = controls.selected.peek().length > 0 ? undefined : focused;
  const shortcuts: Record<string, () => unknown> = {
    c: () => controls.pressPile('closed'),
    o: () => controls.pressPile('open'),
    d: () => controls.discard(one),
    g: () => controls.moveTo(NEW_GROUP, one),
    s: () => controls.sort('suit'),
    r: () => controls.sort('rank'),
    b: controls.arrange,
    escape: controls.deselect,
  };
  // A keyboard for another script has the letters' keys, but not the letters.
  return shortcuts[(/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase()];
}
