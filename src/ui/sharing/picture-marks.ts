import type { Mark } from '../../games/emoji.ts';
import { paintPlate, paintShape } from '../kit/canvas/paint.ts';
import type { Point } from '../kit/canvas/point.ts';
import { CARD, CHECK, FLAG } from '../kit/icons/basic.ts';
import { PADLOCK } from '../kit/icons/board.ts';
import { TROPHY } from '../kit/icons/table.ts';
import { number } from '../locales/language.ts';
import { INK, type Paper, write } from './picture-paper.ts';

// The marks of a share text, drawn, since emoji differ from phone to phone and may be missing.

type Painter = (paper: Paper, at: Point, size: number) => void;

const tile =
  (colour: string, roundness: number): Painter =>
  ({ context }, at, size) =>
    paintPlate(context, at, size, size, size * roundness, colour);

const square = (colour: string): Painter => tile(colour, 0.22);
const disc = (colour: string): Painter => tile(colour, 0.5);

const outline =
  (icon: string, colour: string): Painter =>
  ({ context }, at, size) =>
    paintShape(context, icon, at, size, colour, 2.2);

const PAINTERS: Readonly<Record<string, Painter>> = {
  '🟩': square('#4fdb9a'),
  '🟦': square('#62a4ff'),
  '🟪': square('#c595ff'),
  '🟨': square('#ffd84a'),
  '🔴': disc('#ff7b7b'),
  '🟠': disc('#ffa94d'),
  '🟡': disc('#ffd84a'),
  '🟢': disc('#4fdb9a'),
  '🔵': disc('#62a4ff'),
  '🟣': disc('#c595ff'),
  '🎴': ({ context }, at, size) => paintShape(context, CARD, at, size * 1.2, INK.text),
  '🔒': outline(PADLOCK, INK.muted),
  '✨': outline(CHECK, INK.gold),
  '🏆': outline(TROPHY, INK.gold),
  '🏁': outline(FLAG, INK.muted),
  '🏳️': outline(FLAG, INK.muted),
};

const LARGEST_PITCH = 62;

/** Of the pitch. The rest is the gap. */
const MARK_SHARE = 0.86;

/** More go on two lines. */
const MOST_ON_ONE_LINE = 11;

/** Ends `end` from the edge at which lines begin, and takes at most `room`. */
export function paintMarks(paper: Paper, marks: readonly Mark[], end: number, y: number, room: number): void {
  const lines = marks.length > MOST_ON_ONE_LINE ? 2 : 1;
  const perLine = Math.ceil(marks.length / lines);
  const pitch = Math.min(LARGEST_PITCH, room / perLine, lines > 1 ? room / MOST_ON_ONE_LINE : room);
  const size = pitch * MARK_SHARE;
  for (const [place, { emoji, shifts }] of marks.entries()) {
    const fromEnd = perLine - (place % perLine) - 0.5;
    const fromMiddle = Math.floor(place / perLine) - (lines - 1) / 2;
    const at = { x: paper.across(end - fromEnd * pitch), y: y + fromMiddle * pitch };
    const paint = PAINTERS[emoji];
    if (paint) paint(paper, at, size);
    else write(paper, emoji, at, { size });
    if (shifts !== undefined)
      write(paper, number(shifts), at, { size: size * 0.62, colour: INK.felt, room: size * 0.8 });
  }
}
