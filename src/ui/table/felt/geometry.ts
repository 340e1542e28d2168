import type { Point } from '../../kit/canvas/point.ts';

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** An opponent's place: a face and a fan of cards side by side, over a name plate. */
export interface SeatSpot {
  readonly box: Box;
  readonly avatar: Box;
  /** As high as one of its cards. */
  readonly fan: Box;
}

/** Where everything lies on the felt, in CSS pixels from its top left. */
export interface FeltGeometry {
  readonly seats: readonly SeatSpot[];
  /** Whether the seats are too narrow for a long name on one line. */
  readonly isCrowded: boolean;
  readonly cut: Box;
  readonly closed: Box;
  readonly open: Box;
  readonly aside: Box;
  /** The line between the piles and the hand, for the points, the prompt and the new group. */
  readonly strip: Box;
  readonly newGroup: Box;
  readonly hand: Box;
  /** The line under the hand that says whose it is, and their total. */
  readonly owner: Box;
  readonly rows: number;
  readonly cardWidth: number;
}

/** A card's height over its width. */
export const ASPECT = 1.4;
/** How far a selected card rises, as a share of its width. */
export const LIFT = 0.2;
export const LABEL_HEIGHT = 26;
/** The line under the hand: left out, with words alone, or with a button too. */
export const OWNER_HEIGHTS = { none: 0, plain: 24, withButton: 34 } as const;

const MARGIN = 8;
const CAPTION_HEIGHT = 20;
const STRIP_HEIGHT = 36;
const PLATE_HEIGHTS = { oneLine: 24, twoLines: 29 };
const WIDEST_SEAT = 220;
const CROWDED_SEAT = 160;
const SMALLEST_CARD = 16;
const WIDEST_CARD = 124;
const PILE_SCALE = 0.9;
const SEAT_SCALE = 0.42;
/** How many card widths a row needs for its share of the hand, by the number of rows. */
const ROW_SPANS = [8.8, 4.8];

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const isWithin = ({ x, y }: Point, box: Box, slack = 0): boolean =>
  x >= box.x - slack &&
  x <= box.x + box.width + slack &&
  y >= box.y - slack &&
  y <= box.y + box.height + slack;

/** The style that puts an element of the overlay on a box. */
export const styleOf = ({ x, y, width, height }: Box): string =>
  `inset:${y}px auto auto ${x}px;width:${width}px;height:${height}px`;

export const rowHeight = (cardWidth: number): number => cardWidth * (ASPECT + LIFT) + LABEL_HEIGHT;

function seatSpot(box: Box, plateHeight: number): SeatSpot {
  const height = box.height - plateHeight;
  const size = Math.min(height - 3, box.width * 0.48);
  // The fan starts behind the face, and the two are centred together.
  const tucked = size * 0.6;
  const fanWidth = Math.min((height / ASPECT) * 3.4, box.width - tucked - 3);
  const x = box.x + (box.width - tucked - fanWidth) / 2;
  return {
    box,
    avatar: { x, y: box.y, width: size, height: size },
    fan: { x: x + tucked, y: box.y, width: fanWidth, height },
  };
}

export function geometryOf(
  width: number,
  fullHeight: number,
  opponents: number,
  ownerHeight: number = OWNER_HEIGHTS.none,
): FeltGeometry {
  const height = fullHeight - ownerHeight;
  const inner = width - 2 * MARGIN;
  const seatWidth = Math.min(inner / opponents, WIDEST_SEAT);
  const isCrowded = seatWidth < CROWDED_SEAT;
  const plateHeight = isCrowded ? PLATE_HEIGHTS.twoLines : PLATE_HEIGHTS.oneLine;
  const fixed = 2 * MARGIN + plateHeight + CAPTION_HEIGHT + STRIP_HEIGHT + 6;
  const [oneRow = 0, twoRows = 0] = ROW_SPANS.map((span, index) => {
    const rows = index + 1;
    const tall = rows * (ASPECT + LIFT) + (PILE_SCALE + SEAT_SCALE) * ASPECT;
    return Math.min(WIDEST_CARD, inner / span, (height - fixed - rows * LABEL_HEIGHT) / tall);
  });
  // Cards in one row are easier to read, so two must earn their place.
  const rows = twoRows > oneRow * 1.15 ? 2 : 1;
  const cardWidth = Math.max(SMALLEST_CARD, Math.floor(rows === 2 ? twoRows : oneRow));

  const handHeight = rows * rowHeight(cardWidth);
  const seatHeight = cardWidth * SEAT_SCALE * ASPECT + plateHeight;
  const spare = height - fixed + plateHeight - seatHeight - handHeight - cardWidth * PILE_SCALE * ASPECT;
  const hand = { x: MARGIN, y: height - MARGIN - handHeight - spare * 0.1, width: inner, height: handHeight };
  const stripWidth = Math.min(inner, 620);
  const strip = {
    x: (width - stripWidth) / 2,
    y: hand.y - STRIP_HEIGHT,
    width: stripWidth,
    height: STRIP_HEIGHT,
  };
  const groupWidth = stripWidth > 420 ? 110 : 52;

  const seatBoxes = Array.from({ length: opponents }, (_, place) => ({
    x: width / 2 + (place - opponents / 2) * seatWidth,
    y: MARGIN + spare * 0.12,
    width: seatWidth,
    height: seatHeight,
  }));

  const pileWidth = Math.floor(cardWidth * PILE_SCALE);
  const pitch = Math.min(pileWidth * 1.55, (inner - pileWidth) / 2.75);
  const pile = (place: number): Box => ({
    x: width / 2 - pileWidth / 2 + place * pitch + (inner < 420 ? pileWidth * 0.3 : 0),
    y: MARGIN + seatHeight + 6 + spare * 0.55,
    width: pileWidth,
    height: pileWidth * ASPECT,
  });
  const closed = pile(-1);
  return {
    seats: seatBoxes.map((box) => seatSpot(box, plateHeight)),
    isCrowded,
    cut: { ...closed, x: closed.x - pileWidth * 0.62, width: pileWidth * 0.62 },
    closed,
    open: pile(0),
    aside: pile(1),
    strip: { ...strip, width: stripWidth - groupWidth - 4 },
    newGroup: { ...strip, x: strip.x + stripWidth - groupWidth, width: groupWidth },
    hand,
    owner: { ...strip, y: height - MARGIN / 2, height: ownerHeight },
    rows,
    cardWidth,
  };
}
