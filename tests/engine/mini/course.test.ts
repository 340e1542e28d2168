import { describe, expect, test } from 'vitest';
import { formatBoard } from '../../../src/engine/board/text.ts';
import { makePuzzle } from '../../../src/engine/mini/make.ts';
import { CHAPTERS, COURSE_IDS } from '../../../src/engine/mini/notation.ts';
import { parLines, teaches } from '../../course/ideas.ts';
import { shiftsToClear } from './support.ts';

test('the course is 48 different boards that never change', async () => {
  const boards = COURSE_IDS.map((id) => {
    const { rules, board } = makePuzzle(id).start;
    return formatBoard(rules.shape, board);
  });
  expect(new Set(boards).size).toBe(48);
  const lines = boards.map((board, index) => `${COURSE_IDS[index]} ${board}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('samples/course.txt');
});

describe.each(CHAPTERS)('$name', ({ name, ids }) => {
  test.each(ids)("%s needs this chapter's idea and no later one", (id) => {
    const puzzle = makePuzzle(id);
    expect(shiftsToClear(puzzle.start, puzzle.line)).toBe(puzzle.par);
    const lines = parLines(puzzle);
    expect(teaches(name, lines)).toBe(true);
    const taught = CHAPTERS.filter((chapter) => teaches(chapter.name, lines));
    expect(taught.map((chapter) => chapter.name)).toEqual([name]);
  });
});
