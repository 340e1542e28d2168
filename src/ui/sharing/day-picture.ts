import { dayNumber } from '../../daily/calendar.ts';
import { marksOf } from '../../games/emoji.ts';
import { type Day, GAME_NAMES, type Result } from '../../games/types.ts';
import { GAME_UI } from '../games/registry.ts';
import { paintPlate, paintShape } from '../kit/canvas/paint.ts';
import { FLAME } from '../kit/icons/pages.ts';
import { longDate } from '../locales/dates.ts';
import { homeWords } from '../locales/en/home.ts';
import { shareWords } from '../locales/en/share.ts';
import { shellWords } from '../locales/en/shell.ts';
import { listed } from '../locales/listed.ts';
import { paintHand } from './picture-hand.ts';
import { paintMarks } from './picture-marks.ts';
import { freshPaper, HEIGHT, INK, type Paper, WIDTH, write } from './picture-paper.ts';
import { appAddress, resultText } from './text.ts';

export interface PicturedDay {
  readonly day: Day;
  readonly results: readonly Result[];
  readonly nickname: string;
  /** In days. 0 to show none. */
  readonly streak: number;
}

const CENTRE = WIDTH / 2;
const MARGIN = 64;
const LINE_ROOM = WIDTH - 2 * MARGIN;

/** The heights of the parts, for a day on which every game was played. */
const TITLE_Y = 96;
const HAND_Y = 380;
const FIRST_ROW_Y = 682;
const FOOT_Y = 1262;

const ROW = { pitch: 114, height: 102, padding: 20, badge: 66, marksRoom: 380 };

function paintFelt({ context }: Paper, glowY: number): void {
  const glow = context.createRadialGradient(CENTRE, glowY, 0, CENTRE, glowY, WIDTH * 0.8);
  glow.addColorStop(0, INK.glow);
  glow.addColorStop(1, INK.felt);
  context.fillStyle = glow;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.beginPath();
  context.roundRect(20, 20, WIDTH - 40, HEIGHT - 40, 36);
  Object.assign(context, { strokeStyle: '#f6c45366', lineWidth: 3 }).stroke();
}

function paintTitle(paper: Paper, day: Day, y: number): void {
  write(paper, 'ShiftRummy', { x: CENTRE, y }, { size: 80, font: 'display' });
  const date = listed(longDate(day), shellWords.value.dayNumber(dayNumber(day)));
  write(paper, date, { x: CENTRE, y: y + 76 }, { size: 34, weight: 500, colour: INK.muted, room: LINE_ROOM });
}

function paintRow(paper: Paper, result: Result, y: number): void {
  const { context, across } = paper;
  const { game, day, moves } = result;
  const { hue, icon, kindText } = GAME_UI[game];
  paintPlate(context, { x: CENTRE, y }, LINE_ROOM, ROW.height, 26, '#ffffff12');

  const badge = { x: across(MARGIN + ROW.padding + ROW.badge / 2), y };
  paintPlate(context, badge, ROW.badge, ROW.badge, 18, hue);
  paintShape(context, icon, badge, 42, INK.text, 2);

  const textStart = MARGIN + 2 * ROW.padding + ROW.badge;
  const marksEnd = WIDTH - MARGIN - ROW.padding;
  const x = across(textStart);
  const lettering = { align: 'start', room: marksEnd - ROW.marksRoom - ROW.padding - textStart } as const;
  const name = listed(shellWords.value.games[game], kindText?.(day));
  write(paper, name, { x, y: y - 23 }, { ...lettering, size: 26, weight: 500, colour: INK.muted });
  write(paper, resultText(result), { x, y: y + 18 }, { ...lettering, size: 40 });
  paintMarks(paper, marksOf(result, moves), marksEnd, y, ROW.marksRoom);
}

/** Isolated as left to right, or Arabic would turn its parts round. */
const shownAddress = (): string => `\u2066${appAddress().replace(/^\w+:\/\/|\/$/g, '')}\u2069`;

function paintFoot(paper: Paper, { nickname, streak }: PicturedDay): void {
  const { context, across } = paper;
  const [upper, lower] = [FOOT_Y - 20, FOOT_Y + 26];
  const room = LINE_ROOM / 2 - ROW.padding;
  const small = { size: 26, weight: 500, colour: INK.muted, room };

  const start = across(MARGIN);
  write(
    paper,
    shareWords.value.beatMyDay,
    { x: start, y: upper },
    { size: 38, colour: INK.gold, align: 'start', room },
  );
  write(paper, shownAddress(), { x: start, y: lower }, { ...small, align: 'start' });

  const end = WIDTH - MARGIN;
  write(paper, nickname, { x: across(end), y: upper }, { size: 38, align: 'end', room });
  if (streak < 2) return;
  const streakY = nickname ? lower : FOOT_Y;
  paintShape(context, FLAME, { x: across(end - 14), y: streakY }, 32, '#ff9d4d');
  write(
    paper,
    homeWords.value.streak(streak),
    { x: across(end - 38), y: streakY },
    { ...small, align: 'end' },
  );
}

/** A PNG that gives away no card, square or shift. */
export async function drawDay(pictured: PicturedDay): Promise<Blob> {
  const { day, results } = pictured;
  const paper = await freshPaper();
  // The room of the rows that are missing is shared out above, between and below.
  const spare = ((GAME_NAMES.length - results.length) * ROW.pitch) / 4;
  paintFelt(paper, HAND_Y + 2 * spare);
  paintTitle(paper, day, TITLE_Y + spare);
  paintHand(paper, results, HAND_Y + 1.75 * spare);
  for (const [row, result] of results.entries())
    paintRow(paper, result, FIRST_ROW_Y + 2.5 * spare + row * ROW.pitch);
  paintFoot(paper, pictured);
  const picture = await new Promise<Blob | null>((resolve) => paper.context.canvas.toBlob(resolve));
  if (!picture) throw new Error('The picture could not be encoded.');
  return picture;
}
