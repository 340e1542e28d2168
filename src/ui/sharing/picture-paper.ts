import { h, render } from 'preact';
import { MEDALS, type Medal } from '../../games/types.ts';
import type { Point } from '../kit/canvas/point.ts';
import { MedalBadge } from '../kit/controls/medal.tsx';

/** Four by five, which chat apps and feeds show whole. */
export const WIDTH = 1080;
export const HEIGHT = 1350;

/** The picture leaves the device, so it is the same in every theme. */
export const INK = { text: '#fbf6e9', muted: '#b3cfc2', gold: '#f6c453', felt: '#06201a', glow: '#17664c' };

/** What a day's picture is painted on, and with. */
export interface Paper {
  readonly context: CanvasRenderingContext2D;
  readonly medals: ReadonlyMap<Medal, CanvasImageSource>;
  /** Where a distance from the edge at which lines begin lies: from the right, in Arabic. */
  across(distance: number): number;
}

/** The size at which a medal is rasterised, which no use of it exceeds. */
const MEDAL_SIZE = 256;

async function medalImage(medal: Medal): Promise<[Medal, HTMLImageElement]> {
  const holder = document.createElement('div');
  render(h(MedalBadge, { medal }), holder);
  const badge = holder.firstElementChild as SVGElement;
  for (const side of ['width', 'height']) badge.setAttribute(side, String(MEDAL_SIZE));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(badge))}`;
  render(null, holder);
  await image.decode();
  return [medal, image];
}

export async function freshPaper(): Promise<Paper> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no canvas to draw on.');
  const isRightToLeft = document.documentElement.dir === 'rtl';
  context.direction = isRightToLeft ? 'rtl' : 'ltr';
  const medals = new Map(await Promise.all(MEDALS.map(medalImage)));
  return { context, medals, across: (distance) => (isRightToLeft ? WIDTH - distance : distance) };
}

interface Lettering {
  readonly size: number;
  readonly colour?: string;
  readonly align?: CanvasTextAlign;
  readonly weight?: number;
  /** The name of a font's token. */
  readonly font?: 'figures' | 'display';
  /** Text that would be wider is set smaller. */
  readonly room?: number;
}

/** Writes a line whose middle is at the height of the point. */
export function write({ context }: Paper, text: string, { x, y }: Point, lettering: Lettering): void {
  const {
    size,
    colour = INK.text,
    align = 'center',
    weight = 700,
    font = 'figures',
    room = WIDTH,
  } = lettering;
  const family = getComputedStyle(document.documentElement).getPropertyValue(`--${font}`);
  context.font = `${weight} ${size}px ${family}`;
  const fitted = size * Math.min(1, room / context.measureText(text).width);
  Object.assign(context, { font: `${weight} ${fitted}px ${family}`, fillStyle: colour, textAlign: align });
  // Capitals stand about 0.72 of the font size high; the `middle` baseline differs from font to font.
  context.fillText(text, x, y + fitted * 0.36);
}
