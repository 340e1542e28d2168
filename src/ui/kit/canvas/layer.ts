import type { Brush } from './canvas.tsx';

/** For a picture that changes only with the canvas's size and colours: paints it once, and copies it after that. */
export function createLayer(paint: (brush: Brush) => void): (brush: Brush) => void {
  const layer = document.createElement('canvas');
  const context = layer.getContext('2d') as CanvasRenderingContext2D;
  let paintedWith: Brush['colour'] | undefined;
  layer.addEventListener('contextrestored', () => {
    paintedWith = undefined;
  });

  return (brush) => {
    const { width, height } = brush.context.canvas;
    if (layer.width !== width || layer.height !== height || paintedWith !== brush.colour) {
      Object.assign(layer, { width, height });
      context.scale(brush.ratio, brush.ratio);
      paint({ ...brush, context });
      paintedWith = brush.colour;
    }
    brush.context.drawImage(layer, 0, 0, width / brush.ratio, height / brush.ratio);
  };
}
