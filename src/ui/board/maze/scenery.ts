import { computed } from '@preact/signals';
import { COLUMNS, EXIT, GRID, isCorner, START } from '../../../engine/board/notation.ts';
import type { Direction, MazeView, Meld, Square } from '../../../engine/board/types.ts';
import type { Brush } from '../../kit/canvas/canvas.tsx';
import { createLayer } from '../../kit/canvas/layer.ts';
import { paintPlate, paintShape, progress } from '../../kit/canvas/paint.ts';
import { FLAG } from '../../kit/icons/basic.ts';
import { ARROW } from '../../kit/icons/board.ts';
import { mazeWords } from '../../locales/en/maze.ts';
import { type Geometry, geometryFor, HEADINGS, neighbourOf, placeOf } from '../picture/geometry.ts';
import { boxRound, paintRibbon } from '../picture/ribbons.ts';
import type { Scene } from '../picture/scene.ts';
import type { BoardBrush } from '../picture/scenery.ts';
import { paintTile } from '../picture/tiles.ts';
import { type Corridors, closedGateAcross, corridorsOf } from './corridors.ts';
import { paintGateLight, paintGates } from './gate-painter.ts';
import { createWalker, type Walker } from './walker.ts';
import { paintTrail, paintWalker } from './walker-painter.ts';

const DIRECTIONS: readonly Direction[] = ['U', 'R', 'D', 'L'];
const FLOOR = GRID.filter((square) => !isCorner(square) || square === START || square === EXIT);
const OPENING_MS = 650;
/** Paler than the band of a meld in Rummy, which would pass for a wall. */
const SPENT = '#457565';
const SPENT_RIM = '#345f51';

export interface MazeScenery {
  readonly corridors: Corridors;
  readonly walker: Walker;
  /** Sends the walker to the next closed gate, or out. */
  runOn(delayMs?: number): void;
}

export const mazeOf = ({ view }: Scene): MazeView => view.value.maze as MazeView;

const goalOf = ({ gates, opened }: MazeView): Square => gates[opened]?.[0] ?? EXIT;

/** Gives a scene its walls, gates and walker, which from then on follow whatever the scene shows. */
export function addMazeScenery(scene: Scene): MazeScenery {
  const corridors = corridorsOf(mazeOf(scene));
  const walker = createWalker(corridors, mazeOf(scene).opened === 0 ? START : goalOf(mazeOf(scene)));
  const runOn = (delayMs = 0): void => walker.runTo(goalOf(mazeOf(scene)), delayMs);
  const copyWalls = createLayer((brush) =>
    paintWalls(brush, geometryFor(brush, scene.view.peek()), corridors),
  );
  const { gates } = mazeOf(scene);
  // A square's description depends on nothing else of the view, so no shift has it made again.
  const opened = computed(() => mazeOf(scene).opened);
  let latest = { opened: mazeOf(scene).opened, since: -Infinity };
  runOn(OPENING_MS / 2);

  // The scene alone holds this subscription, so the two are collected together.
  scene.view.subscribe(({ maze }) => {
    if (!maze || maze.opened === latest.opened) return;
    const hasOpened = maze.opened > latest.opened;
    latest = { opened: maze.opened, since: hasOpened ? performance.now() : -Infinity };
    runOn(hasOpened ? OPENING_MS * 0.7 : 0);
  });

  scene.scenery = {
    looseTiles: 'flat',
    paintTile,
    paintUnder: paintFloor,
    paintMeld: paintKey,
    paintOver(brush) {
      const maze = mazeOf(scene);
      const opening = progress(brush.now, latest.since, OPENING_MS);
      const whereabouts = walker.whereabouts(brush.now);
      paintGateLight(brush, maze, opening);
      paintTrail(brush, whereabouts);
      copyWalls(brush);
      paintGates(brush, maze, opening);
      paintWalker(brush, whereabouts, maze.gates[maze.opened]);
      return opening < 1 || whereabouts.isMoving;
    },
    describe(square) {
      const words = mazeWords.value;
      const barriers = DIRECTIONS.map((direction) => {
        const next = neighbourOf(square, direction);
        if (next === null) return '';
        const gate = closedGateAcross({ gates, opened: opened.value }, [square, next]);
        if (gate >= 0) return words.closedGates[direction](gate + 1);
        return corridors.joins(square, next) ? '' : words.walls[direction];
      });
      return [...barriers, walker.square.value === square && words.walker].filter(Boolean).join(', ');
    },
  };
  return { corridors, walker, runOn };
}

/** A spent key sinks into the floor, as a meld does in Rummy. */
function paintKey({ context, geometry, put }: BoardBrush, { path }: Meld): void {
  for (const square of path) paintPlate(context, ...boxRound(geometry, [square]), 0, SPENT_RIM);
  paintRibbon(context, geometry, path, geometry.unit * 0.07, SPENT);
  context.save();
  context.globalAlpha = 0.7;
  for (const square of path) put(square, 'locked');
  context.restore();
}

function paintFloor({ context, colour, geometry }: BoardBrush): void {
  for (const corners of [
    [START, EXIT - COLUMNS - 1],
    [START + COLUMNS + 1, EXIT],
  ]) {
    paintPlate(context, ...boxRound(geometry, corners), 0, colour('floor'));
  }
  paintShape(context, ARROW, geometry.centreOf(START), geometry.unit * 0.6, colour('wall'), 2.6);
  paintShape(context, FLAG, geometry.centreOf(EXIT), geometry.unit * 0.66, colour('wall'), 2.6);
}

function paintWalls({ context, colour }: Brush, { pointAt, unit }: Geometry, corridors: Corridors): void {
  context.beginPath();
  for (const square of FLOOR) {
    for (const direction of DIRECTIONS) {
      const next = neighbourOf(square, direction);
      const isDoorway = (square === START && direction === 'L') || (square === EXIT && direction === 'R');
      if (isDoorway || (next !== null && corridors.joins(square, next))) continue;
      const [{ x, y }, heading] = [placeOf(square), HEADINGS[direction]];
      const [from, to] = [-1, 1].map((side) =>
        pointAt({ x: x + (heading.x + side * heading.y) / 2, y: y + (heading.y + side * heading.x) / 2 }),
      );
      if (!from || !to) continue;
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    }
  }
  Object.assign(context, { strokeStyle: colour('wall'), lineWidth: unit * 0.19, lineCap: 'round' }).stroke();
}
