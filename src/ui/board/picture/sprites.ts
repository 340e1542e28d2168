import type { Tile } from '../../../engine/board/types.ts';
import type { Brush } from '../../kit/canvas/canvas.tsx';
import type { Point } from '../../kit/canvas/point.ts';
import type { Geometry } from './geometry.ts';
import type { PaintTile, TileLook } from './tiles.ts';

export type DrawTile = (tile: Tile, look: TileLook, centre: Point, scale: number) => void;

/**
 * Copying a painted tile is several times quicker than setting its text and paths again in every frame. The tiles
 * of one look share a sheet, because making a canvas costs more than painting a tile. A sheet holds only the
 * `faces` that the deal has, so that it is about the size of the board's own canvas however large the tiles are.
 */
export function createSprites(
  faces: readonly Tile[],
): (brush: Brush, geometry: Geometry, paintTile: PaintTile) => DrawTile {
  const sheetColumns = Math.ceil(Math.sqrt(faces.length));
  const sheets = new Map<TileLook, HTMLCanvasElement>();
  let madeFor: readonly unknown[] = [];

  return ({ context, ratio, colour }, geometry, paintTile) => {
    const across = Math.round(geometry.width * ratio);
    const down = Math.round(geometry.height * ratio);
    const conditions = [across, down, colour, paintTile];
    if (conditions.some((condition, place) => condition !== madeFor[place])) sheets.clear();
    madeFor = conditions;
    const cornerOf = (face: number): [number, number] => [
      (face % sheetColumns) * across,
      Math.floor(face / sheetColumns) * down,
    ];

    function sheetOf(look: TileLook): HTMLCanvasElement {
      const known = sheets.get(look);
      if (known) return known;
      const sheet = Object.assign(document.createElement('canvas'), {
        width: sheetColumns * across,
        height: Math.ceil(faces.length / sheetColumns) * down,
      });
      sheet.addEventListener('contextrestored', () => sheets.clear());
      const pen = { context: sheet.getContext('2d') as CanvasRenderingContext2D, colour };
      for (const [face, tile] of faces.entries()) {
        const [x, y] = cornerOf(face);
        pen.context.setTransform(ratio, 0, 0, ratio, x + across / 2, y + down / 2);
        paintTile(pen, geometry, tile, look);
      }
      sheets.set(look, sheet);
      return sheet;
    }

    return (tile, look, { x, y }, scale) => {
      // On whole device pixels, or the copy would blur.
      const left = Math.round(x * ratio - (across * scale) / 2) / ratio;
      const top = Math.round(y * ratio - (down * scale) / 2) / ratio;
      context.drawImage(
        sheetOf(look),
        ...cornerOf(faces.indexOf(tile)),
        across,
        down,
        left,
        top,
        (across * scale) / ratio,
        (down * scale) / ratio,
      );
    };
  };
}
