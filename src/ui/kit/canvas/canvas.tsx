import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { palette } from '../styles/appearance.ts';

/** One frame's means. Lengths are CSS pixels. */
export interface Brush {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  /** On the clock of `performance.now()`. */
  readonly now: number;
  readonly colour: (token: string) => string;
}

/** Enough to paint a picture that does not move. */
export type Pen = Pick<Brush, 'context' | 'colour'>;

/** Paints one frame, and answers whether something is still moving. */
export type Painter = (brush: Brush) => boolean;

/**
 * A canvas that fills its positioned parent. It paints again when a signal that `paint` read has changed, and
 * for as long as `paint` says that something moves. At rest it asks for no frames.
 */
export function Canvas({ paint }: { readonly paint: Painter }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const painter = useRef(paint);
  const repaint = useRef<() => void>(null);
  painter.current = paint;

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const easel = mount(canvas, (brush) => painter.current(brush));
    repaint.current = easel.repaint;
    return easel.unmount;
  }, []);
  useLayoutEffect(() => repaint.current?.(), [paint]);

  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus; the buttons over it do
  return <canvas ref={element} class="fill" aria-hidden="true" />;
}

function mount(canvas: HTMLCanvasElement, paint: Painter): { repaint: () => void; unmount: () => void } {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const listening = new AbortController();
  const size = signal({ width: 0, height: 0 });
  let frame = 0;
  let stopWatching = (): void => {};

  function repaint(): void {
    frame ||= requestAnimationFrame(paintAndWatch);
  }

  // The effect's first run paints, and so subscribes to what was read. Its second only asks for a frame,
  // which merges any number of changes into one.
  function paintAndWatch(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    stopWatching();
    let hasPainted = false;
    stopWatching = effect(() => {
      if (hasPainted || paintFrame()) repaint();
      hasPainted = true;
    });
  }

  function paintFrame(): boolean {
    const { width, height } = size.value;
    if (width === 0 || height === 0) return false;
    const ratio = devicePixelRatio;
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    return paint({ context, width, height, ratio, now: performance.now(), colour: palette.value });
  }

  function followPixelRatio(): void {
    repaint();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followPixelRatio, {
      once: true,
      signal: listening.signal,
    });
  }

  const observer = new ResizeObserver(([entry]) => {
    const isBlank = size.peek().width === 0;
    if (entry) size.value = entry.contentRect;
    // The first painting is the slowest, so it gets a frame to itself. An old picture must not be seen stretched.
    if (isBlank) repaint();
    else paintAndWatch();
  });
  observer.observe(canvas);
  followPixelRatio();
  // A browser may throw a hidden canvas's pixels away.
  document.addEventListener('visibilitychange', repaint, listening);
  canvas.addEventListener('contextrestored', repaint, listening);

  return {
    repaint,
    unmount() {
      listening.abort();
      observer.disconnect();
      stopWatching();
      cancelAnimationFrame(frame);
    },
  };
}
