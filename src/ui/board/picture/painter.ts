import { slidesRow } from '../../../engine/board/notation.ts';
import type { Meld, Shift, Square, Tile } from '../../../engine/board/types.ts';
import type { Brush, ChangeFinder, Painter } from '../../kit/canvas/canvas.tsx';
import { paintPlate, progress } from '../../kit/canvas/paint.ts';
import type { Area } from '../../kit/canvas/point.ts';
import { geometryFor, lineOf, squaresOf } from './geometry.ts';
import { areaOfLines, hopGrowth, overlaps } from './moving-lines.ts';
import { boxRound, highlight, paintRibbon } from './ribbons.ts';
import { type BoardAnimation, hasPointers, type Scene } from './scene.ts';
import type { BoardBrush, Scenery } from './scenery.ts';
import { type Flight, flightsAt, shiftsUnderWay } from './slides.ts';
import { createSprites } from './sprites.ts';

const SHAKE_MS = 380;
const BANK_MS = 900;

/**
 * Paints a scene. While lines slide on a board with nothing else going on, it repaints those lines alone. The frame
 * that ends a slide is whole, so whatever changed elsewhere meanwhile is never left out.
 */
export function createPainter(scene: Scene): { paint: Painter; findChange: ChangeFinder } {
  // A scene keeps to one deal, whose tiles only change places.
  const deal = scene.view.peek();
  const squares = squaresOf(deal);
  const sprites = createSprites([...new Set(squares.map((square) => deal.tiles[square] as Tile))]);
  /** Whether the last frame had no trace, no pointer, and no motion but a slide. */
  let wasQuiet = false;
  /** The lines that were sliding or aimed at in the last frame. */
  let lastLines: readonly Shift[] = [];

  function findChange(brush: Brush): Area | undefined {
    const sliding = shiftsUnderWay(brush.now, scene.animations.value);
    const aimed = scene.aimed.value;
    const lines = aimed ? [...sliding, aimed] : sliding;
    const changed = [...lastLines, ...lines];
    lastLines = lines;
    if (sliding.length === 0 || !wasQuiet) return undefined;
    return areaOfLines(geometryFor(brush, deal), squares, changed);
  }

  function brushFor(plainBrush: Brush): BoardBrush {
    const { scenery } = scene;
    const { area } = plainBrush;
    const view = scene.view.value;
    const geometry = geometryFor(plainBrush, deal);
    const drawTile = sprites(plainBrush, geometry, scenery.paintTile);
    const repaints: BoardBrush['repaints'] = (centre, size) =>
      !area || overlaps(area, centre, geometry.width * size, geometry.height * size);
    return {
      ...plainBrush,
      geometry,
      squares,
      repaints,
      put(square, look = scenery.looseTiles, centre = geometry.centreOf(square), scale = 1) {
        const tile = view.tiles[square];
        if (!tile || !repaints(centre, scale)) return;
        drawTile(tile, view.rocks.includes(square) ? 'rock' : look, centre, scale);
      },
    };
  }

  function paint(plainBrush: Brush): boolean {
    const { scenery } = scene;
    const brush = brushFor(plainBrush);
    const view = scene.view.value;
    const animations = scene.animations.value;
    const flights = flightsAt(brush.now, animations, squares);
    const pointers = scene.pointers.value;
    const trace = scene.trace.value;

    scenery.paintUnder?.(brush);
    for (const square of squares) if (!view.locked[square] && !flights.has(square)) brush.put(square);
    for (const rock of view.rocks) brush.put(rock);
    for (const [place, meld] of view.melds.entries()) scenery.paintMeld(brush, meld, place);
    for (const [square, flight] of flights) paintFlight(brush, square, flight);
    for (const [place, group] of pointers.groups?.entries() ?? []) scenery.paintGroup?.(brush, group, place);
    if (pointers.path) paintTrace(brush, pointers.path, 'gold');
    paintTrace(brush, trace, `trace-${scene.traceLook.value}`);
    const sceneryMoves = scenery.paintOver?.(brush) ?? false;
    if (pointers.squares) paintSpotlight(brush, pointers.squares);
    for (const shift of [pointers.shift, scene.aimed.value]) if (shift) paintAim(brush, shift);
    const unfinished = animations.filter((animation) => paintAnimation(brush, animation, scenery));

    const othersMove = sceneryMoves || unfinished.length > 0;
    wasQuiet = !othersMove && trace.length === 0 && !hasPointers(pointers);
    return othersMove || flights.size > 0;
  }

  return { paint, findChange };
}

function paintFlight({ context, geometry, squares, put }: BoardBrush, square: Square, flight: Flight): void {
  const scale = 1 + flight.lift * hopGrowth(geometry);
  context.save();
  if (flight.places.length > 1) {
    // A tile that wraps is cut off at the line's two ends only, since a hop outgrows its sides.
    const [{ x, y }, width, height] = boxRound(geometry, lineOf(flight.shift, squares));
    const [across, down] = slidesRow(flight.shift.direction) ? [width, height * 2] : [width * 2, height];
    context.beginPath();
    context.rect(x - across / 2, y - down / 2, across, down);
    context.clip();
  }
  for (const place of flight.places) put(square, undefined, geometry.pointAt(place), scale);
  context.restore();
}

/** A band of colour with the path's tiles set into it. */
function paintTrace(brush: BoardBrush, path: readonly Square[], token: string, sway = 0): void {
  const { context, colour, geometry, put } = brush;
  context.save();
  context.translate(sway, 0);
  paintRibbon(context, geometry, path, 0, colour(token));
  for (const square of path) put(square, 'raised', undefined, 0.86);
  highlight(context, 0.16, () => paintRibbon(context, geometry, path, 0, colour(token)));
  context.restore();
}

function paintSpotlight({ context, geometry, squares }: BoardBrush, lit: readonly Square[]): void {
  for (const square of squares) {
    if (!lit.includes(square)) paintPlate(context, ...boxRound(geometry, [square]), 0, '#04160f80');
  }
}

function paintAim({ context, colour, geometry, squares }: BoardBrush, shift: Shift): void {
  const box = boxRound(geometry, lineOf(shift, squares), -1);
  highlight(context, 0.4, () => paintPlate(context, ...box, geometry.unit * 0.2, colour('gold')));
  Object.assign(context, { strokeStyle: colour('gold'), lineWidth: 2.5 }).stroke();
}

/** Answers whether it is still going on. */
function paintAnimation(brush: BoardBrush, animation: BoardAnimation, scenery: Scenery): boolean {
  const share = progress(brush.now, animation.start, animation.kind === 'banked' ? BANK_MS : SHAKE_MS);
  if (share === 1) return false;
  if (animation.kind === 'banked') {
    paintFlash(brush, animation.meld, share);
    scenery.paintReward?.(brush, animation.meld, share);
  } else if (animation.kind === 'refused') {
    paintTrace(brush, animation.path, 'trace-refused', Math.sin(share * 6 * Math.PI) * 4 * (1 - share));
  } else return false;
  return true;
}

/** A flash runs along a meld as it is banked. */
function paintFlash({ context, colour, geometry }: BoardBrush, { path }: Meld, share: number): void {
  context.save();
  for (const [place, square] of path.entries()) {
    context.globalAlpha = Math.max(0, 0.9 - Math.abs(share * 2 - place / path.length - 0.2) * 2);
    paintRibbon(context, geometry, [square], 0, colour('gold'));
  }
  context.restore();
}
