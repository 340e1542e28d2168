import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { squareName } from '../../../engine/board/notation.ts';
import type { BoardView, Square } from '../../../engine/board/types.ts';
import type { Scene } from '../picture/scene.ts';
import { sayTile } from './speech.ts';

interface SquareNames {
  /** What a screen reader calls a square. */
  nameOf(square: Square): ReadonlySignal<string>;
  /** Keeps the names up to date, until the function that it answers is called. */
  follow(): () => void;
}

const differAt = (square: Square, one: BoardView, other: BoardView): boolean =>
  one.tiles[square] !== other.tiles[square] || one.locked[square] !== other.locked[square];

/** A shift changes a tenth of the squares, so only their names are put into words again. */
export function createSquareNames(scene: Scene): SquareNames {
  const first = scene.view.peek();
  /** By square: the view in which it last changed. */
  const views = first.tiles.map(() => signal(first));
  return {
    nameOf: (square) =>
      computed(() => {
        const tile = sayTile(views[square]?.value ?? first, square);
        return [squareName(square), tile, scene.scenery.describe?.(square)].filter(Boolean).join(', ');
      }),
    follow: () =>
      scene.view.subscribe((latest) => {
        views.forEach((view, square) => {
          if (differAt(square, view.peek(), latest)) view.value = latest;
        });
      }),
  };
}
