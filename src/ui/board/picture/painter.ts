import { SQUARES, slidesRow } from '../../../engine/board/notation.ts';
import type { BoardView, Meld, Shift, Square } from '../../../engine/board/types.ts';
import type { Brush, Painter } from '../../kit/canvas/canvas.tsx';
import { easeOut, paintFigures, paintPlate, progress } from '../../kit/canvas/paint.ts';
import { number } from '../../locales/language.ts';
import { type Geometry, geometryFor, lineOf } from './geometry.ts';
import { boxRound, highlight, paintRibbon } from './ribbons.ts';
import type { Happening, Scene } from './scene.ts';
import { type Flight, flightsAt } from './slides.ts';
import { createStamper, type Look, type Stamp } from './sprites.ts';

const SHAKE_MS = 380;
const BANK_MS = 900;

/** One frame's means, for a board. */
interface Easel extends Brush {
  readonly geometry: Geometry;
  readonly view: BoardView;
  /** Paints whichever tile belongs to a square. */
  put(square: Square, look: Look, centre?: Parameters<Stamp>[2], scale?: number): void;
  readonly loose: Look;
}

export function createPainter(scene: Scene): Painter {
  const stamper = createStamper();
  return (brush) => {
    const geometry = geometryFor(brush);
    const view = scene.view.value;
    const stamp = stamper(brush, geometry);
    const easel: Easel = {
      ...brush,
      geometry,
      view,
      loose: scene.scenery ? 'flat' : 'raised',
      put(square, look, centre = geometry.centreOf(square), scale = 1) {
        const tile = view.tiles[square];
        if (tile) stamp(tile, look, centre, scale);
      },
    };
    const happenings = scene.happenings.value;
    const flights = flightsAt(brush.now, happenings);
    const pointers = scene.pointers.value;

    scene.scenery?.paintUnder(brush, geometry);
    for (const square of SQUARES)
      if (!view.locked[square] && !flights.has(square)) easel.put(square, easel.loose);
    for (const [place, meld] of view.melds.entries()) (view.maze ? paintKey : paintMeld)(easel, meld, place);
    for (const [square, flight] of flights) paintFlight(easel, square, flight);
    if (pointers.path) paintTrace(easel, pointers.path, 'gold');
    paintTrace(easel, scene.trace.value, `trace-${scene.traceLook.value}`);
    const sceneryMoves = scene.scenery?.paintOver(brush, geometry) ?? false;
    if (pointers.squares) paintSpotlight(easel, pointers.squares);
    for (const shift of [pointers.shift, scene.aimed.value]) if (shift) paintAim(easel, shift);
    const unfinished = happenings.filter((happening) => paintHappening(easel, happening));
    return sceneryMoves || flights.size + unfinished.length > 0;
  };
}

function paintMeld({ context, colour, geometry, put }: Easel, { path }: Meld): void {
  paintRibbon(context, geometry, path, geometry.unit * 0.05, colour('locked-rim'));
  paintRibbon(context, geometry, path, geometry.unit * 0.09, colour('locked'));
  for (const square of path) put(square, 'locked');
}

/** In a maze a dark band would pass for a wall, so a key is washed in its gate's colour instead. */
function paintKey({ context, colour, geometry, put }: Easel, { path }: Meld, gate: number): void {
  for (const square of path) put(square, 'flat');
  highlight(context, 0.75, () => paintRibbon(context, geometry, path, 0, colour(`gate-${gate + 1}`)));
}

function paintFlight({ context, geometry, put, loose }: Easel, square: Square, flight: Flight): void {
  const [{ x, y }, width, height] = boxRound(geometry, lineOf(flight.shift));
  // Cut off at the line's two ends only: a hopping tile outgrows its sides.
  const [across, down] = slidesRow(flight.shift.direction) ? [width, height * 2] : [width * 2, height];
  context.save();
  context.beginPath();
  context.rect(x - across / 2, y - down / 2, across, down);
  context.clip();
  for (const place of flight.places) put(square, loose, geometry.pointAt(place), flight.scale);
  context.restore();
}

/** A band of colour with the path's tiles set into it. */
function paintTrace(easel: Easel, path: readonly Square[], token: string, sway = 0): void {
  const { context, colour, geometry, put } = easel;
  context.save();
  context.translate(sway, 0);
  paintRibbon(context, geometry, path, 0, colour(token));
  for (const square of path) put(square, 'raised', undefined, 0.86);
  highlight(context, 0.16, () => paintRibbon(context, geometry, path, 0, colour(token)));
  context.restore();
}

function paintSpotlight({ context, geometry }: Easel, lit: readonly Square[]): void {
  for (const square of SQUARES) {
    if (!lit.includes(square)) paintPlate(context, ...boxRound(geometry, [square]), 0, '#04160f80');
  }
}

function paintAim({ context, colour, geometry }: Easel, shift: Shift): void {
  const box = boxRound(geometry, lineOf(shift), -1);
  highlight(context, 0.4, () => paintPlate(context, ...box, geometry.unit * 0.2, colour('gold')));
  Object.assign(context, { strokeStyle: colour('gold'), lineWidth: 2.5 }).stroke();
}

/** Answers whether it is still going on. */
function paintHappening(easel: Easel, happening: Happening): boolean {
  const share = progress(easel.now, happening.start, happening.kind === 'banked' ? BANK_MS : SHAKE_MS);
  if (share === 1) return false;
  if (happening.kind === 'banked') paintBanking(easel, happening.meld, share);
  else if (happening.kind === 'refused') {
    paintTrace(easel, happening.path, 'trace-refused', Math.sin(share * 6 * Math.PI) * 4 * (1 - share));
  } else return false;
  return true;
}

/** A flash runs along the meld, and its score floats up from it. */
function paintBanking(easel: Easel, { path, score }: Meld, share: number): void {
  const { context, colour, geometry } = easel;
  const { unit } = geometry;
  context.save();
  for (const [place, square] of path.entries()) {
    context.globalAlpha = Math.max(0, 0.9 - Math.abs(share * 2 - place / path.length - 0.2) * 2);
    paintRibbon(context, geometry, [square], 0, colour('gold'));
  }
  const text = `+${number(score)}`;
  const width = unit * (0.5 + text.length * 0.4);
  const { x, y } = geometry.centreOf(path[path.length >> 1] ?? 0);
  const centre = {
    x: Math.min(Math.max(x, width / 2), easel.width - width / 2),
    y: Math.max(y - unit * 1.3 * easeOut(share), unit / 2),
  };
  context.globalAlpha = Math.min(1, (1 - share) * 4);
  paintPlate(context, centre, width, unit, unit / 2, colour('on-gold'));
  paintFigures(easel, text, centre, unit * 0.66, colour('gold'));
  context.restore();
}
