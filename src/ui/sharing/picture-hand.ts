import { GAME_NAMES, type GameName, type Medal, type Result } from '../../games/types.ts';
import { GAME_UI } from '../games/registry.ts';
import { paintPlate, paintShape } from '../kit/canvas/paint.ts';
import { outlineRays } from '../kit/canvas/rays.ts';
import { shellWords } from '../locales/en/shell.ts';
import { INK, type Paper, WIDTH, write } from './picture-paper.ts';

// The day as a hand of five cards: a game that was played lies face up, with its medal.

const CARD = { width: 194, height: 286, radius: 22, border: 8 };
const MIDDLE = { x: 0, y: 0 };

/** The cards turn about a point this far below their middles, by this angle from one to the next. */
const FAN_RADIUS = 1250;
const FAN_STEP = 0.147;

const MEDAL_SIZE = 140;
const MEDAL_MIDDLE = { x: 0, y: -8 };
const RAYS = 12;

function paintBlank({ context }: Paper, edge: string, face: string): void {
  const { width, height, radius, border } = CARD;
  context.save();
  Object.assign(context, { shadowColor: '#000a', shadowBlur: 30, shadowOffsetY: 12 });
  paintPlate(context, MIDDLE, width, height, radius, edge);
  context.restore();
  paintPlate(context, MIDDLE, width - 2 * border, height - 2 * border, radius - border, face);
}

/** The better the medal, the brighter. */
const RAY_COLOURS: Record<Medal, string> = {
  bronze: '#ffffff0d',
  silver: '#ffffff17',
  gold: '#ffe9a82b',
  crown: '#ffe9a847',
};

/** Within the current path. */
function paintRays({ context }: Paper, medal: Medal): void {
  context.save();
  context.clip();
  outlineRays(context, MEDAL_MIDDLE, RAYS, CARD.height);
  context.fillStyle = RAY_COLOURS[medal];
  context.fill();
  context.restore();
}

function paintCard(paper: Paper, game: GameName, result: Result | undefined): void {
  const { context, medals } = paper;
  const { hue, icon } = GAME_UI[game];
  const ink = result ? INK.text : '#5f9682';
  if (result) paintBlank(paper, INK.text, hue);
  else paintBlank(paper, '#2a6753', '#0d382c');

  const medal = result?.medal && medals.get(result.medal);
  if (result?.medal && medal) {
    paintRays(paper, result.medal);
    const { x, y } = MEDAL_MIDDLE;
    context.drawImage(medal, x - MEDAL_SIZE / 2, y - MEDAL_SIZE / 2, MEDAL_SIZE, MEDAL_SIZE);
    paintShape(context, icon, { x: -58, y: -104 }, 40, ink, 2.2);
  } else {
    paintShape(context, icon, MEDAL_MIDDLE, 104, ink, 1.6);
  }
  write(paper, shellWords.value.games[game], { x: 0, y: 100 }, { size: 32, colour: ink, room: 136 });
}

/** `y` is the height of the middle card's middle. */
export function paintHand(paper: Paper, results: readonly Result[], y: number): void {
  const { context, across } = paper;
  const way = Math.sign(across(1) - across(0));
  const middle = (GAME_NAMES.length - 1) / 2;
  for (const [place, game] of GAME_NAMES.entries()) {
    context.save();
    context.translate(WIDTH / 2, y + FAN_RADIUS);
    context.rotate(way * (place - middle) * FAN_STEP);
    context.translate(0, -FAN_RADIUS);
    paintCard(
      paper,
      game,
      results.find((result) => result.game === game),
    );
    context.restore();
  }
}
