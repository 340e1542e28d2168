import { describe, expect, test } from 'vitest';
import { formatMove } from '../../src/engine/board/notation.ts';
import type { BoardPlay } from '../../src/engine/board/types.ts';
import { stateOf } from '../../src/engine/modes/record.ts';
import { judge, open, replay } from '../../src/worker/board.ts';
import { banksIn } from '../engine/board/support.ts';
import { turnAfter } from './turn-after.ts';

const daily: BoardPlay = {
  mode: 'rummy',
  id: '2026-01-01',
  tight: false,
  moves: [],
  practice: false,
  settled: 0,
  undone: [],
};
const practice: BoardPlay = { ...daily, practice: true };
const maze: BoardPlay = { ...daily, mode: 'maze' };

const firstBank = (play: BoardPlay) => formatMove(banksIn(stateOf(play))[0]!);

describe('taking back in a daily game', () => {
  test.each([
    ['R3 undo', []],
    ['R3 R3 R3 undo undo undo', []],
    ['L1 R3 R3 undo undo', ['L1']],
    ['L1 R3 undo L1 undo', ['L1']],
    ['R3 R3 undo Uc undo', ['R3']],
  ])('%s leaves %j, and no more to take back', (words, moves) => {
    const turn = turnAfter(daily, words);
    expect(turn).toMatchObject({
      play: { moves },
      view: { shifts: moves.length },
      canUndo: false,
      canRedo: false,
    });
    expect(() => turnAfter(turn.play, 'undo')).toThrow('nothing-to-take-back');
  });

  test('a bank comes back with its score', () => {
    const banked = turnAfter(daily, firstBank(daily));
    const meld = banked.view.melds[0];
    expect(banked).toMatchObject({ effect: { kind: 'banked', meld }, view: { score: meld?.score } });
    expect(turnAfter(banked.play, 'undo')).toEqual({ ...open(daily), effect: { kind: 'unbanked', meld } });
  });

  test('the end makes everything final, and there is no redo', () => {
    expect(() => turnAfter(daily, 'R3 end undo')).toThrow('nothing-to-take-back');
    expect(() => turnAfter(daily, 'R3 undo redo')).toThrow('nothing-to-redo');
  });
});

describe('practice', () => {
  test('undoes and redoes everything, the end too', () => {
    expect(turnAfter(practice, 'R3 Uc end undo undo undo').view).toEqual(open(practice).view);
    expect(turnAfter(practice, 'R3 Uc end undo undo undo redo redo redo')).toEqual(
      turnAfter(practice, 'R3 Uc end'),
    );
  });

  test.each(['R3 undo Uc', 'R3 undo tight'])('%s leaves nothing to redo', (words) => {
    expect(turnAfter(practice, words).canRedo).toBe(false);
  });
});

test('Tight is chosen before the first move, and only in Rummy', () => {
  expect(turnAfter(daily, 'tight').view.rules).toBe('rummy-tight');
  expect(turnAfter(maze, 'tight').play.tight).toBe(false);
  expect(() => turnAfter(daily, 'R3 tight')).toThrow('already-begun');
});

test('slides say where each tile went, there and back', () => {
  const turns = [open(daily), turnAfter(daily, 'Da'), turnAfter(daily, 'Da undo')];
  for (const [index, direction] of ['D', 'U'].entries()) {
    const { effect, view } = turns[index + 1]!;
    const slides = effect.kind === 'slid' ? effect.slides : [];
    expect(effect).toMatchObject({ shift: { direction, line: 0 }, slides: { length: 10 } });
    expect(slides.map(({ to }) => view.tiles[to])).toEqual(
      slides.map(({ from }) => turns[index]!.view.tiles[from]),
    );
  }
});

test('a key opens the way through its gate, and locks its squares against traces but not the walker', () => {
  const [near, far] = open(maze).view.maze!.gates[0]!;
  expect(open(maze).view.maze!.walkable[near]).not.toContain(far);
  const { view } = turnAfter(maze, firstBank(maze));
  const [first, second] = view.melds[0]!.path;
  expect(view.maze).toMatchObject({ opened: 1, lostKey: null });
  expect(view.maze!.walkable[near]).toContain(far);
  expect(view.maze!.walkable[first!]).toContain(second);
  expect(view.steps.flat()).not.toContain(second);
});

test('a trace in progress is judged without being played', () => {
  const meld = turnAfter(daily, firstBank(daily)).view.melds[0]!;
  expect(judge(daily, meld.path)).toEqual({ meld, refusal: null });
  expect(judge(daily, meld.path.slice(0, 2))).toEqual({ meld: null, refusal: 'too-short' });
  expect(judge(daily, [])).toEqual({ meld: null, refusal: 'too-short' });
  expect(judge(daily, [500, 501, 502]).refusal).toBe('broken-path');
});

describe('replay', () => {
  test('gives the start and a frame for each move, whatever was replayed before', () => {
    const moves = [firstBank(daily), 'R3', 'end'];
    const turns = [
      open(daily),
      ...moves.map((_, index) => turnAfter(daily, moves.slice(0, index + 1).join(' '))),
    ];
    open({ ...daily, moves: [moves[0]!, 'L3', 'L4', 'L5'] });
    expect(replay({ ...daily, moves })).toEqual({
      ok: true,
      state: turns.map(({ view, effect }) => ({ view, effect })),
    });
  });

  test.each([
    [{ id: 'No such deal' }, 'bad-notation'],
    [{ moves: ['R3', 'R99'] }, 'bad-notation'],
    [{ moves: ['end', 'R3'] }, 'game-over'],
  ])('refuses %j, which `open` throws on', (change, refusal) => {
    expect(replay({ ...daily, ...change })).toEqual({ ok: false, refusal });
    expect(() => open({ ...daily, ...change })).toThrow();
  });
});
