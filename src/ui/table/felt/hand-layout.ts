import type { Groups, Held } from '../../../games/table-play.ts';
import type { Point } from '../../kit/canvas/point.ts';
import type { HandGap } from '../session/hand.ts';
import { ASPECT, type Box, centreOf, type FeltGeometry, LABEL_HEIGHT, LIFT, rowHeight } from './geometry.ts';

export interface FannedCard {
  readonly held: Held;
  /** The whole card. */
  readonly card: Box;
  /** The part that its neighbour leaves showing. */
  readonly showing: Box;
}

/** A group, or as much of it as lies in one row. */
export interface Fan {
  readonly group: number;
  readonly fanned: readonly FannedCard[];
  readonly label: Box;
}

type Row = readonly { readonly group: number; readonly cards: readonly Held[] }[];

/** The least of a card that may show, which is the least that a finger can be asked to hit. */
const LEAST_PITCH = 24;
/** As shares of a card's width: what its index needs, and what looks well when there is room. */
const INDEX_PITCH = 0.4;
const EASY_PITCH = 0.56;
const GAP = 6;

/** Whether a label this wide holds the name of its group's kind, beside its picture and any points. */
export const hasRoomForKind = (width: number, points: number): boolean => width > (points > 0 ? 112 : 94);

function fitRow(row: Row, room: number, widest: number): { width: number; pitch: number; span: number } {
  const overlapped = row.reduce((sum, { cards }) => sum + cards.length - 1, 0);
  const free = room - GAP * (row.length - 1);
  const width = Math.min(
    widest,
    free / (row.length + overlapped * INDEX_PITCH),
    (free - overlapped * LEAST_PITCH) / row.length,
  );
  const easy = Math.max(LEAST_PITCH, width * EASY_PITCH);
  const pitch = Math.min(easy, (free - row.length * width) / (overlapped || 1) || easy);
  return { width, pitch, span: row.length * (width + GAP) - GAP + overlapped * pitch };
}

/** Breaks the hand where its cards stay largest: between two groups, unless that costs too much. */
function rowsOf(groups: Groups, { rows, hand, cardWidth }: FeltGeometry): Row[] {
  const all = groups.flat();
  const rowOf = (some: readonly Held[]): Row =>
    groups
      .map((cards, group) => ({ group, cards: cards.filter((held) => some.includes(held)) }))
      .filter(({ cards }) => cards.length > 0);
  if (rows === 1 || all.length < 2) return [rowOf(all)];
  const choices = all.slice(1).map((_, index) => {
    const broken = [rowOf(all.slice(0, index + 1)), rowOf(all.slice(index + 1))];
    const fits = broken.map((row) => fitRow(row, hand.width, cardWidth));
    const size = Math.min(...fits.map(({ width }) => width));
    const longest = Math.max(...fits.map(({ span, pitch }) => span - pitch));
    return { broken, merit: size * (broken.flat().length > groups.length ? 0.8 : 1) - longest / 1000 };
  });
  return choices.reduce((best, each) => (each.merit >= best.merit ? each : best)).broken;
}

export function layOutHand(groups: Groups, geometry: FeltGeometry): Fan[] {
  const { hand, cardWidth } = geometry;
  const rows = rowsOf(groups, geometry);
  const width = Math.floor(Math.min(...rows.map((row) => fitRow(row, hand.width, cardWidth).width)));
  const height = width * ASPECT;
  return rows.flatMap((row, line) => {
    const { pitch, span } = fitRow(row, hand.width, width);
    const y = hand.y + line * rowHeight(cardWidth) + cardWidth * LIFT + ((cardWidth - width) * ASPECT) / 2;
    let left = hand.x + (hand.width - span) / 2;
    return row.map(({ group, cards }) => {
      const fanned = cards.map((held, place) => {
        const card = { x: left + place * pitch, y, width, height };
        return { held, card, showing: place === cards.length - 1 ? card : { ...card, width: pitch } };
      });
      const label = {
        x: left,
        y: y + height,
        width: width + (cards.length - 1) * pitch,
        height: LABEL_HEIGHT,
      };
      left += label.width + GAP;
      return { group, fanned, label };
    });
  });
}

/** The gap between cards that is nearest to a point, and the line that marks it. */
export function gapNear(
  point: Point,
  fans: readonly Fan[],
  groups: Groups,
): { place: HandGap; line: Box } | null {
  const gaps = fans.flatMap(({ group, fanned }) =>
    fanned.flatMap(({ held, card }, place) => {
      const gap = (before: Held | undefined, x: number) => ({
        place: { group, before },
        line: { ...card, x, width: 0 },
      });
      const cards = groups[group] ?? [];
      const after = gap(cards[cards.indexOf(held) + 1], card.x + card.width);
      return place === fanned.length - 1 ? [gap(held, card.x), after] : [gap(held, card.x)];
    }),
  );
  // Height weighs more, so that the row under the finger wins even beyond its end.
  const distance = ({ line }: { line: Box }): number =>
    Math.abs(line.x - point.x) + 4 * Math.abs(centreOf(line).y - point.y);
  return gaps.toSorted((one, other) => distance(one) - distance(other))[0] ?? null;
}
