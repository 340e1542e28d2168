import type { ReadonlySignal } from '@preact/signals';
import type { BoardView, Square } from '../../../engine/board/types.ts';
import { easeOut, paintPlate, paintShape, progress } from '../../kit/canvas/paint.ts';
import { CLOSE } from '../../kit/icons/basic.ts';
import { miniWords } from '../../locales/en/mini.ts';
import { CARD_SCENERY } from '../picture/card-scenery.ts';
import { boxRound, highlight, paintRibbon } from '../picture/ribbons.ts';
import type { Scene } from '../picture/scene.ts';
import type { BoardBrush, Scenery } from '../picture/scenery.ts';
import { paintExample } from './example-painter.ts';
import type { CourseExample } from './examples.ts';

/** The flourish waits for the last bank's flash, runs through every tile, and ends before the result is shown. */
const FLOURISH_DELAY_MS = 250;
const WAVE_MS = 900;
const TURN_MS = 550;
/** How large a card ends up on its golden band, and how much larger it grows as it turns. */
const SETTLED_SCALE = 0.86;
const TURN_GROWTH = 0.25;

/** Real cards, with a dead end's pocket marked, the course's examples drawn, and a flourish for clearing. */
export function miniScenery(scene: Scene, example: ReadonlySignal<CourseExample | undefined>): Scenery {
  return {
    ...CARD_SCENERY,
    describe: (square) => (pocketOf(scene.view.value).includes(square) ? miniWords.value.walledIn : ''),
    paintOver(brush) {
      const view = scene.view.value;
      for (const square of pocketOf(view)) paintWalledIn(brush, square);
      if (example.value) paintExample(brush, example.value);
      if (view.over !== 'won') return false;
      const clearedAt = scene.animations.value.findLast(({ kind }) => kind === 'banked')?.start ?? -Infinity;
      return paintFlourish(brush, view, clearedAt + FLOURISH_DELAY_MS);
    },
  };
}

const pocketOf = ({ mini }: BoardView): readonly Square[] =>
  mini?.deadEnd?.kind === 'pocket' ? mini.deadEnd.squares : [];

function paintWalledIn({ context, colour, geometry }: BoardBrush, square: Square): void {
  const { unit } = geometry;
  const red = colour('trace-refused');
  const [centre, width, height] = boxRound(geometry, [square], unit * 0.04);
  highlight(context, 0.3, () => paintPlate(context, centre, width, height, unit * 0.1, red));
  Object.assign(context, { strokeStyle: red, lineWidth: unit * 0.05 }).stroke();
  const corner = { x: centre.x + width / 2 - unit * 0.2, y: centre.y - height / 2 + unit * 0.2 };
  paintPlate(context, corner, unit * 0.3, unit * 0.3, unit, red);
  paintShape(context, CLOSE, corner, unit * 0.24, colour('card'), 4);
}

/** A wave turns each card face up on gold, meld by meld. Answers whether it is still running. */
function paintFlourish(brush: BoardBrush, { melds }: BoardView, start: number): boolean {
  const { context, colour, geometry, now, put } = brush;
  const squares = melds.flatMap(({ path }) => path);
  const shareOf = (square: Square): number =>
    progress(now, start + (WAVE_MS * squares.indexOf(square)) / squares.length, TURN_MS);
  const hasBegun = (square: Square): boolean => shareOf(square) > 0;

  for (const { path } of melds)
    paintRibbon(context, geometry, path.filter(hasBegun), geometry.unit * 0.035, colour('gold'));
  for (const square of squares.filter(hasBegun)) {
    const share = shareOf(square);
    const { x, y } = geometry.centreOf(square);
    context.save();
    context.translate(x, y);
    context.scale(easeOut(share), 1);
    put(square, 'raised', { x: 0, y: 0 }, SETTLED_SCALE + TURN_GROWTH * Math.sin(share * Math.PI));
    context.restore();
  }
  return squares.some((square) => shareOf(square) < 1);
}
