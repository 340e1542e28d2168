import { describe, expect, test } from 'vitest';
import { parseMove, parseSquares, squareName } from '../../../src/engine/board/notation.ts';
import type { BoardRecord, Mode } from '../../../src/engine/board/types.ts';
import { MAZE_SCRIPT } from '../../../src/ui/lessons/board/maze-script.ts';
import { RUMMY_SCRIPT, TWIST_SCRIPT } from '../../../src/ui/lessons/board/rummy-script.ts';
import type { Script } from '../../../src/ui/lessons/board/script.ts';
import { judge, replay } from '../../../src/worker/board.ts';

const squares = (text: string) => parseSquares(text)!;

/** Each step, with the record and the view that it starts from, and the frame that it leads to. */
function playThrough(mode: Mode, { id, steps }: Script) {
  const moves = steps.filter((step) => !step.refusal).map((step) => step.move);
  const outcome = replay({ mode, id, tight: false, moves });
  if (!outcome.ok) throw new Error(`The script is refused: ${outcome.refusal}`);
  let made = 0;
  return steps.map((step) => {
    const record: BoardRecord = { mode, id, tight: false, moves: moves.slice(0, made) };
    const before = outcome.state[made]!.view;
    if (!step.refusal) made++;
    const { view: after, effect } = outcome.state[made]!;
    const meld = effect.kind === 'banked' ? effect.meld : undefined;
    const carried = step.carries ? squares(step.carries)[0]! : undefined;
    const slide = effect.kind === 'slid' ? effect.slides.find(({ from }) => from === carried) : undefined;
    return { ...step, record, before, after, meld, slide };
  });
}

const PLAYED = { rummy: playThrough('rummy', RUMMY_SCRIPT), maze: playThrough('maze', MAZE_SCRIPT) };

const lesson = (mode: Mode, topic: string) => PLAYED[mode].find((step) => step.topic === topic)!;

describe.each(['rummy', 'maze'] as const)('%s', (mode) => {
  const steps = PLAYED[mode];

  test('a picture of a trace shows the tiles that are banked', () => {
    const pictured = steps.filter((step) => step.tiles);
    expect(pictured.length).toBeGreaterThan(0);
    expect(pictured.map((step) => step.meld?.tiles)).toEqual(pictured.map((step) => step.tiles));
  });

  test('each shift carries its marked tile into a meld that was not there before', () => {
    const shifts = steps.filter((step) => parseMove(step.move).kind === 'shift');
    expect(shifts).toHaveLength(2);
    for (const shift of shifts) {
      const { path } = steps[steps.indexOf(shift) + 1]!.meld!;
      expect(path).toContain(shift.slide!.to);
      expect(judge(shift.record, path).refusal).not.toBeNull();
    }
  });
});

describe('Rummy', () => {
  test('begins with a plain run of three', () => {
    expect(lesson('rummy', 'trace').meld).toMatchObject({ kind: 'run', length: 1, flush: 1, gold: 1 });
  });

  test('the slip is the pictured king, and it spoils a set', () => {
    const { record, before, move, slip, meld } = lesson('rummy', 'rubOut');
    expect(before.tiles[squares(slip!)[0]!]).toBe('KC');
    expect(judge(record, squares(`${move}-${slip}`)).refusal).toBe('not-a-meld');
    expect(meld?.kind).toBe('set');
  });

  test('the first shift moves the pictured tile one square, and the star then fills a run', () => {
    const { before, slide } = lesson('rummy', 'shift');
    expect([before.tiles[slide!.from], slide!.to - slide!.from]).toEqual(['8C', 1]);
    expect(lesson('rummy', 'standIn').meld).toMatchObject({ kind: 'run', tiles: ['8C', '**', 'TS'] });
  });

  test('the pictured tile hops over the pictured lock', () => {
    const { before, after, slide } = lesson('rummy', 'lock');
    const between = slide!.from - 1;
    expect([before.tiles[slide!.from], slide!.to]).toEqual(['7S', between - 1]);
    expect([before.locked[between], before.tiles[between], after.tiles[between]]).toEqual([true, 'TS', 'TS']);
  });

  test('the flush is doubled, and doubled again by gold', () => {
    expect(lesson('rummy', 'flush').meld).toMatchObject({
      tiles: ['7S', '6S', 'x2', '4S'],
      flush: 2,
      gold: 2,
    });
  });

  test('two gold squares stack, to the pictured ×6', () => {
    expect(lesson('rummy', 'stack').meld).toMatchObject({ sum: 35, length: 1.5, gold: 6, score: 315 });
  });

  test('as the way into Twist, it plays to its end and stacks no gold', () => {
    const { melds, over } = playThrough('rummy', TWIST_SCRIPT).at(-1)!.after;
    expect([melds.map(({ gold }) => gold), over]).toEqual([[1, 1, 1, 2], 'ended']);
  });

  test('finishing pays 8 for each shift saved', () => {
    const { before, after } = lesson('rummy', 'price');
    expect([after.over, after.score - before.score]).toEqual(['ended', 8 * before.rummy!.shiftsLeft]);
  });
});

describe('Maze', () => {
  test('the first key lies out of the walker’s reach, and opens the gate all the same', () => {
    const { before, after, meld } = lesson('maze', 'gate');
    const reach = new Set([0]);
    for (const square of reach) for (const next of before.maze!.walkable[square]!) reach.add(next);
    expect(meld!.path.filter((square) => reach.has(square)).map(squareName)).toEqual([]);
    expect(after.maze!.opened).toBe(1);
  });

  test('only a wall spoils the pictured set, and one shift slides its tile under that wall', () => {
    const { record, before, move, refusal } = lesson('maze', 'wall');
    const path = squares(move);
    expect(path.map((square) => before.tiles[square])).toEqual(['8S', '8H', '8C']);
    expect(judge(record, path.slice(0, 2)).refusal).toBe('too-short');
    expect(judge(record, path).refusal).toBe(refusal);
    expect(lesson('maze', 'under').slide).toEqual({ from: path[2], to: path[1] });
    expect(lesson('maze', 'key').meld!.tiles).toEqual(['8S', '8H', '8C']);
  });

  test('a shift costs 15', () => {
    const { before, after } = lesson('maze', 'cost');
    expect(before.score - after.score).toBe(15);
  });

  test('the keys open the six gates in turn, and win', () => {
    const keys = PLAYED.maze.filter(({ topic }) => topic === 'gate' || topic === 'key');
    expect(keys.map(({ after }) => after.maze!.opened)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(PLAYED.maze.at(-1)!.after.over).toBe('won');
  });
});
