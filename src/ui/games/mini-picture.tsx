import type { JSX } from 'preact';
import type { Suit } from '../../engine/cards/types.ts';
import { SUIT_PATHS } from '../kit/cards/faces.ts';

const SUITS = ['S', 'H', 'C', 'D'] as const;

/** From one tile's corner to the next one's, across and down. */
const ACROSS = 32;
const DOWN = 36;

/** Room is kept for this many, so that a smaller board also looks smaller. */
const FEWEST_ROWS_OF_ROOM = 3.6;

const MELD_LENGTH = 3;

interface MiniPictureProps {
  readonly columns: number;
  readonly rows: number;
}

/** A board of this size with its first meld banked. It shows suits alone, so that nobody takes it for the puzzle. */
export function MiniPicture({ columns, rows }: MiniPictureProps): JSX.Element {
  const width = columns * ACROSS;
  const height = Math.max(rows, FEWEST_ROWS_OF_ROOM) * DOWN;
  const top = (rows * DOWN - height) / 2;
  const tiles = Array.from({ length: columns * rows }, (_, place) => {
    const column = place % columns;
    const row = Math.floor(place / columns);
    const suit = SUITS[(column + 3 * row) % SUITS.length] as Suit;
    const isBanked = row === rows - 1 && column < MELD_LENGTH;
    return (
      <g key={place} transform={`translate(${column * ACROSS} ${row * DOWN})`}>
        <rect x="2" y="2" width="28" height="32" rx="6" fill={isBanked ? 'var(--gold)' : 'var(--card)'} />
        <path
          transform="translate(7 9)scale(.75)"
          fill={isBanked ? 'var(--on-gold)' : `var(--suit-${suit})`}
          d={SUIT_PATHS[isBanked ? 'H' : suit]}
        />
      </g>
    );
  });
  return (
    <svg class="small-board" viewBox={`0 ${top} ${width} ${height}`} aria-hidden="true">
      {tiles}
    </svg>
  );
}
