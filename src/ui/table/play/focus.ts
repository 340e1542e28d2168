import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawnCard, type TablePosition } from '../session/position.ts';

/**
 * Keeps the keyboard where the next thing is to be done: on a card just drawn, on a card that has moved, and
 * on the deck or the cover when the focused card has left the hand.
 */
export function useFollowingFocus(table: RefObject<HTMLElement | null>, position: TablePosition): void {
  const drawn = drawnCard(position);
  const lastDrawn = useRef(drawn);
  // Read before the buttons change, since moving or removing one takes its focus away.
  const focused = document.activeElement as HTMLElement | null;

  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      table.current?.querySelector<HTMLElement>(selector);
    const hasDrawn = drawn && !lastDrawn.current && !position.aside;
    lastDrawn.current = drawn;
    if (find('dialog')) return;
    const cover = find('.cover button');
    if (cover) cover.focus();
    else if (hasDrawn) find(`[data-carry="${drawn}"]`)?.focus();
    else if (focused !== document.activeElement)
      (focused?.isConnected ? focused : find('[data-pile=closed]'))?.focus();
  }, [position]);
}
