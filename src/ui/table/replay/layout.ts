import { ASPECT, type Box } from '../felt/geometry.ts';

/** A seat's line of the felt: its name, over its cards or beside them. */
export interface HandRow {
  readonly name: Box;
  /** As high as one card. */
  readonly cards: Box;
}

/** Where everything lies when all hands are face up, in CSS pixels from the felt's top left. */
export interface ReplayLayout {
  /** From the top. The piles lie above the last. */
  readonly rows: readonly HandRow[];
  readonly isNameBeside: boolean;
  /** Of the label under each group. */
  readonly labelHeight: number;
  readonly cut: Box;
  /** Room for the deck's next few cards. */
  readonly closed: Box;
  readonly open: Box;
  /** More than was offered, if the cards would otherwise be too small to read. */
  readonly height: number;
}

export interface LaidGroup {
  readonly cards: readonly Box[];
  readonly label: Box;
}

/** A label is a coloured line, or where there is room has words too. */
export const LABEL_HEIGHTS = { line: 6, worded: 26 } as const;

const MARGIN = 7;
const NAME = { height: 28, leastWidth: 92, share: 0.17 };
const CAPTION_HEIGHT = 22;
const ROW_GAP = 3;
const CARD_WIDTHS = { least: 26, most: 96 };

/** As shares of a card's width: what its index needs, what looks well, and what more the last of a group shows. */
export const PITCHES = { index: 0.4, easy: 0.56, groupEnd: 0.18 };
/** In card widths: 14 cards in five groups, and the deck's next few. */
const HAND_SPAN = 1 + 13 * PITCHES.index + 4 * PITCHES.groupEnd;
const DECK_SPAN = 2.7;
/** The piles are smaller, so that they are not taken for one more hand. */
const PILE_SCALE = 0.8;

/** The ways to set a row out, the roomiest first. */
const STYLES = [
  { isNameBeside: false, labelHeight: LABEL_HEIGHTS.worded },
  { isNameBeside: false, labelHeight: LABEL_HEIGHTS.line },
  { isNameBeside: true, labelHeight: LABEL_HEIGHTS.line },
] as const;

/** How much smaller cards may be for the sake of a roomier style. */
const TOLERANCE = 0.88;

function measure(style: (typeof STYLES)[number], width: number, height: number, hands: number) {
  const nameWidth = style.isNameBeside ? Math.max(NAME.leastWidth, width * NAME.share) : 0;
  const nameHeight = style.isNameBeside ? 0 : NAME.height;
  const handWidth = width - 2 * MARGIN - nameWidth;
  const fixedHeight = 2 * MARGIN + CAPTION_HEIGHT + hands * (nameHeight + style.labelHeight + ROW_GAP);
  const byHeight = (height - fixedHeight) / (hands + 1) / ASPECT;
  const cardWidth = Math.floor(Math.min(CARD_WIDTHS.most, handWidth / HAND_SPAN, byHeight));
  return { ...style, nameWidth, nameHeight, handWidth, fixedHeight, cardWidth };
}

function bestFit(width: number, height: number, hands: number): ReturnType<typeof measure> {
  const fits = STYLES.map((style) => measure(style, width, height, hands));
  const best = fits.reduce((chosen, each) => (chosen.cardWidth < each.cardWidth * TOLERANCE ? each : chosen));
  const least = Math.min(CARD_WIDTHS.least, best.handWidth / HAND_SPAN);
  return { ...best, cardWidth: Math.max(1, least, best.cardWidth) };
}

function pilesAt(
  centre: number,
  y: number,
  pileWidth: number,
): Pick<ReplayLayout, 'cut' | 'closed' | 'open'> {
  const gap = pileWidth * 0.3;
  const deck = { y, width: pileWidth * DECK_SPAN, height: pileWidth * ASPECT };
  const closed = { ...deck, x: centre - deck.width / 2 };
  return {
    cut: { ...closed, x: closed.x - gap - pileWidth, width: pileWidth },
    closed,
    open: { ...closed, x: closed.x + closed.width + gap, width: pileWidth },
  };
}

export function layOutReplay(width: number, offeredHeight: number, hands: number): ReplayLayout {
  const chosen = bestFit(width, offeredHeight, hands);
  const { isNameBeside, labelHeight, nameWidth, nameHeight, fixedHeight, cardWidth } = chosen;
  const cardHeight = cardWidth * ASPECT;
  const pileHeight = Math.max(CARD_WIDTHS.least, cardWidth * PILE_SCALE) * ASPECT;
  const neededHeight = fixedHeight + hands * cardHeight + pileHeight;
  const height = Math.max(offeredHeight, neededHeight);
  const gap = (height - neededHeight) / (hands + 2);

  const handWidth = Math.min(chosen.handWidth, cardWidth * 11);
  const left = (width - nameWidth - handWidth) / 2;
  const rowStep = nameHeight + cardHeight + labelHeight + ROW_GAP + gap;
  const rowTop = (row: number): number => MARGIN + gap + row * rowStep;
  const rows = Array.from({ length: hands }, (_, row): HandRow => {
    const isNear = row === hands - 1;
    const y = rowTop(row) + (isNear ? pileHeight + CAPTION_HEIGHT + gap : 0);
    return {
      name: { x: left, y, width: nameWidth || handWidth, height: nameHeight || cardHeight + labelHeight },
      cards: { x: left + nameWidth, y: y + nameHeight, width: handWidth, height: cardHeight },
    };
  });
  const piles = pilesAt(left + nameWidth + handWidth / 2, rowTop(hands - 1), pileHeight / ASPECT);
  return { rows, isNameBeside, labelHeight, height, ...piles };
}

/** Fans groups of these sizes along a row. They part where there is room, and otherwise overlap a little less. */
export function fanGroups(sizes: readonly number[], row: Box, labelHeight: number): LaidGroup[] {
  const width = row.height / ASPECT;
  const breaks = sizes.length - 1;
  const overlaps = sizes.reduce((sum, size) => sum + size - 1, 0);
  const room = row.width - width;
  const least = Math.min(width * PITCHES.index, room / (overlaps + breaks));
  const breakPitch = Math.min(width * 1.1, (room - overlaps * least) / (breaks || 1));
  const pitch = Math.min(width * PITCHES.easy, (room - breaks * breakPitch) / (overlaps || 1));
  let left = row.x + (room - overlaps * pitch - breaks * breakPitch) / 2;
  return sizes.map((size, group) => {
    const cards = Array.from({ length: size }, (_, place) => ({ ...row, x: left + place * pitch, width }));
    const lastShows = group === breaks ? width : Math.min(width, breakPitch - 3);
    const label = {
      x: left,
      y: row.y + row.height,
      width: (size - 1) * pitch + lastShows,
      height: labelHeight,
    };
    left += (size - 1) * pitch + breakPitch;
    return { cards, label };
  });
}
