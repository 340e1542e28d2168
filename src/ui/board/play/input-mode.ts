import type { Direction, Square } from '../../../engine/board/types.ts';
import type { Place } from '../picture/geometry.ts';

/** What touching the squares does: tracing melds, or leading a maze's walker. */
export interface InputMode {
  tap(square: Square): void;
  /** A drag has begun from this square. */
  grab?(square: Square): void;
  drag(from: Place, to: Place): void;
  /** The finger has lifted. Without `mayMove`, what it drew is left for the player to confirm. */
  release?(mayMove: boolean): void;
  /** The touch was taken away, or the player pressed Escape. */
  drop(): void;
  /** Takes over the arrow keys, and answers where the focus should go. */
  step?(direction: Direction): Square;
}
