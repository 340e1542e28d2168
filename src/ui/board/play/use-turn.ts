import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { BoardTurn, Meld } from '../../../engine/board/types.ts';
import type { Controller } from './controller.ts';

/**
 * One fact about the turn. The component renders again when that fact changes, and not after every move. Each turn
 * is a fresh copy from the worker, so `pick` should answer no object, and must read nothing that changes but signals.
 */
export function useTurn<Fact>({ turn }: Controller, pick: (turn: BoardTurn) => Fact): Fact {
  return useMemo(() => computed(() => pick(turn.value)), [turn]).value;
}

/** The banked melds, for a component that need not render again after a shift. */
export function useMelds(controller: Controller): readonly Meld[] {
  // Their squares and tiles tell two lists apart, even if another tab has replaced one meld by another.
  useTurn(controller, ({ view }) => view.melds.flatMap(({ path, tiles }) => [path, tiles]).join());
  return controller.turn.peek().view.melds;
}

export const useHasMoved = (controller: Controller): boolean =>
  useTurn(controller, ({ play }) => play.moves.length > 0);
