import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { palette } from '../styles/appearance.ts';
import type { Area } from './point.ts';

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
  /** All that this frame repaints, if it keeps the rest of the last one. What lies outside can be skipped. */
  readonly area?: Area | undefined;
}

/** Enough to paint a picture that does not move. */
export type Pen = Pick<Brush, 'context' | 'colour'>;

/** Paints one frame, and answers whether something is still moving. */
export type Painter = (brush: Brush) => boolean;

/** Asked before every frame: where it differs from the last one, or nothing if it may differ anywhere. */
export type ChangeFinder = (brush: Brush) => Area | undefined;

interface CanvasProps {
  readonly paint: Painter;
  /** Without it, every frame repaints the whole canvas. */
  readonly findChange?: ChangeFinder;
}

/**
 * A canvas that fills its positioned parent. It paints again when a signal that `paint` read has changed, and
 * for as long as `paint` says that something moves. At rest it asks for no frames.
 */
export function Canvas(props: CanvasProps): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  const repaint = useRef<() => void>(null);
  latest.current = props;

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const easel = mount(canvas, () => latest.current);
    repaint.current = easel.repaint;
    return easel.unmount;
  }, []);
  useLayoutEffect(() => repaint.current?.(), [props.paint]);

  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus; the buttons over it do
  return <canvas ref={element} class="fill" aria-hidden="true" />;
}

function mount(
  canvas: HTMLCanvasElement,
  props: () => CanvasProps,
): { repaint: () => void; unmount: () => void } {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const listening = new AbortController();
  const size = signal({ width: 0, height: 0 });
  let frame = 0;
  /** Whether the canvas still holds the last frame. */
  let isIntact = false;
  let stopWatching = (): void => {};

  function repaint(): void {
    frame ||= requestAnimationFrame(paintAndWatch);
  }

  function repaintAll(): void {
    isIntact = false;
    repaint();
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
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
      isIntact = false;
    }
    const { paint, findChange } = props();
    const brush = { context, width, height, ratio, now: performance.now(), colour: palette.value };
    const change = findChange?.(brush);
    const area = isIntact ? change : undefined;
    isIntact = true;

    context.save();
    if (area) clipTo(context, area, ratio);
    context.clearRect(0, 0, across, down);
    context.scale(ratio, ratio);
    const isMoving = paint({ ...brush, area });
    context.restore();
    return isMoving;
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
  document.addEventListener('visibilitychange', repaintAll, listening);
  canvas.addEventListener('contextrestored', repaintAll, listening);

  return {
    repaint: repaintAll,
    unmount() {
      listening.abort();
      observer.disconnect();
      stopWatching();
      cancelAnimationFrame(frame);
    },
  };
}

/** On whole device pixels, or a seam would show. */
function clipTo(context: CanvasRenderingContext2D, area: Area, ratio: number): void {
  const left = Math.floor(area.left * ratio);
  const top = Math.floor(area.top * ratio);
  context.beginPath();
  context.rect(left, top, Math.ceil(area.right * ratio) - left, Math.ceil(area.bottom * ratio) - top);
  context.clip();
}
