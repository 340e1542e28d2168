import type { Page } from '@playwright/test';
import { scoreOf } from '../../src/engine/board/game.ts';
import { formatMove, parseMove, squareName } from '../../src/engine/board/notation.ts';
import type { BoardRecord, Mode } from '../../src/engine/board/types.ts';
import { stateOf } from '../../src/engine/modes/record.ts';
import { expect } from './fixtures.ts';
import type { Touch } from './touch.ts';

export const square = (page: Page, name: string) => page.locator(`[data-square=${name}]`);

export const arrow = (page: Page, shift: string) => page.locator(`[data-shift=${shift}]`);

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });

export const announcer = (page: Page) => page.locator('[data-announcer]');

export const recordOf = (
  mode: Mode,
  id: string,
  moves: readonly string[] = [],
  tight = false,
): BoardRecord => ({
  mode,
  id,
  tight,
  moves,
});

export const expectScore = (page: Page, score: number) =>
  expect(page.locator('[data-score]')).toHaveAttribute('data-score', String(score));

const RANK_WORDS = { A: 'ace', T: '10', J: 'jack', Q: 'queen', K: 'king' };
const SUIT_WORDS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
const STAND_IN_WORDS = { '**': 'star', x2: 'gold times 2', x3: 'gold times 3' };

export const spoken = (tile: string): string =>
  STAND_IN_WORDS[tile] ?? `${RANK_WORDS[tile[0]!] ?? tile[0]} of ${SUIT_WORDS[tile[1]!]}`;

/** How the name of each square should begin. */
export function squareLabels(record: BoardRecord) {
  const { rules, board } = stateOf(record);
  const rocks = stateOf({ ...record, moves: [] }).board.locked;
  return rules.shape.squares.map((at) => {
    if (rocks[at]) return `${squareName(at)}, rock`;
    return `${squareName(at)}, ${spoken(board.tiles[at]!)}${board.locked[at] ? ', locked' : ''}`;
  });
}

/** Waits until every square's name says what the engine says is on it. */
export async function expectPosition(page: Page, record: BoardRecord) {
  const shown = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('[data-square]')].map(({ ariaLabel }) =>
        ariaLabel?.replace(/, (wall|gate|walker).*/, ''),
      ),
    );
  await expect.poll(shown).toEqual(squareLabels(record));
}

/** Makes one move with a real finger, and does not wait for it to show. */
export async function touchMove(page: Page, touch: Touch, text: string) {
  const move = parseMove(text);
  if (move.kind === 'shift') await touch.tap(arrow(page, formatMove(move)));
  else if (move.kind === 'bank') await touch.drag(move.path.map((at) => square(page, squareName(at))));
  else {
    await touch.tap(button(page, /^(Finish|Give up)$/));
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^(Finish|Give up)$/ })
      .tap();
  }
}

/** Plays on from a record by touch, checking the page against the engine after each move. */
export async function playByTouch(page: Page, touch: Touch, from: BoardRecord, moves: readonly string[]) {
  let record = from;
  await expectPosition(page, record);
  for (const move of moves) {
    await touchMove(page, touch, move);
    record = { ...record, moves: [...record.moves, move] };
    if (stateOf(record).over) await page.locator('.board-result').waitFor();
    else await expectPosition(page, record);
  }
  await expectScore(page, scoreOf(stateOf(record)));
  return record;
}
