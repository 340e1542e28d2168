import { describe, expect, test, vi } from 'vitest';
import { findMelds } from '../../../../src/engine/board/find.ts';
import { linksIn } from '../../../../src/engine/board/game.ts';
import { formatMove, parseSquares } from '../../../../src/engine/board/notation.ts';
import type { BoardPlay, Meld, Square } from '../../../../src/engine/board/types.ts';
import { stateOf } from '../../../../src/engine/modes/record.ts';
import { memorySave } from '../../../../src/store/memory-save.ts';
import { type Controller, openBoard } from '../../../../src/ui/board/play/controller.ts';
import { boardEngine } from '../../../../src/ui/board/play/engine.ts';
import { sayLine, sayTile } from '../../../../src/ui/board/play/speech.ts';
import { sayScoring } from '../../../../src/ui/board/play/under-limits.tsx';
import { setUpTwist } from '../../../../src/ui/board/twist/set-up.tsx';
import { announce } from '../../../../src/ui/kit/feedback/announce.tsx';
import { judge, open } from '../../../../src/worker/board.ts';
import { bestBank, freshBoard } from '../../../store/played.ts';

// The worker's module runs in this thread, and a fault in the queue fails the test.
vi.mock('../../../../src/worker/client.ts', async () => {
  const { open, act, judge } = await import('../../../../src/worker/board.ts');
  return {
    engine: () => ({
      open,
      act: vi.fn(async (play, action) => act(play, action)),
      judge: async (record, path) => judge(record, path),
    }),
  };
});
vi.mock('../../../../src/ui/kit/loading/crash.ts', () => ({
  reportCrash(error: unknown) {
    throw error;
  },
}));
vi.mock('../../../../src/ui/kit/feedback/cue.ts', () => ({ cue() {} }));
vi.mock('../../../../src/ui/kit/feedback/announce.tsx', () => ({ announce: vi.fn() }));

const sit = (play: BoardPlay) =>
  openBoard(memorySave({ game: play.mode, id: play.id, practice: play.practice }, play));
const idle = (controller: Controller) => controller.store(() => null);
const lastSaid = () => vi.mocked(announce).mock.lastCall![0];

async function tapOut(controller: Controller, path: readonly Square[]) {
  for (const square of path) controller.tracer.tap(square);
  await idle(controller);
}

/** A meld that lies on the board, whether or not the rules take it. */
function meldOn(play: BoardPlay, isWanted: (meld: Meld) => boolean) {
  const game = stateOf(play);
  return findMelds(game.board, linksIn(game), { enough: 5000 }).find(({ path }) =>
    isWanted(judge(play, path).meld!),
  )!;
}

describe('the last meld that the rules allow', () => {
  async function upToTheLast() {
    const controller = await sit(freshBoard('twist', 'three'));
    setUpTwist(controller);
    for (let meld = 0; meld < 3; meld++) {
      expect(controller.question.value).toBeNull();
      await tapOut(controller, parseSquares(bestBank(controller.save.current.play)!)!);
      controller.tracer.bank();
      await idle(controller);
    }
    return controller;
  }

  test.each([
    [true, { melds: 3, over: 'last-meld' }],
    [false, { melds: 2, over: null }],
  ])('waits for an answer, and %s is obeyed', async (isConfirmed, expected) => {
    const controller = await upToTheLast();
    expect(controller.save.current.play.moves).toHaveLength(2);
    controller.question.value!.props.answer(isConfirmed);
    await idle(controller);
    const { melds, over } = open(controller.save.current.play).view;
    expect({ melds: melds.length, over }).toEqual(expected);
    expect(controller.question.value).toBeNull();
  });

  test('is no longer asked about once the game has moved on', async () => {
    const controller = await upToTheLast();
    await controller.act({ kind: 'undo' });
    expect(controller.question.value).toBeNull();
  });
});

describe('a meld that the rules refuse has no worth, and the refusal names the rule', () => {
  const standIns = ({ tiles }: Meld) => tiles.filter((tile) => /^[x*]/.test(tile)).length;
  test.each([
    [
      freshBoard('twist', 'sets'),
      (meld: Meld) => meld.kind === 'run' && standIns(meld) < 3,
      'Only sets bank.',
    ],
    [
      freshBoard('twist', 'flush'),
      (meld: Meld) => meld.flush === 1 && standIns(meld) < 3,
      'A meld must be a run with three of one suit.',
    ],
    [freshBoard('twist', '2026-03-14'), (meld: Meld) => standIns(meld) > 2, 'At most 2 stand-ins to a meld.'],
    [
      { ...freshBoard('rummy', '2026-03-14'), tight: true },
      (meld: Meld) => standIns(meld) > 2,
      'Tight allows two stand-ins.',
    ],
  ])('%#', async (play, isWanted, reason) => {
    const controller = await sit(play);
    await tapOut(controller, meldOn(play, isWanted).path);
    expect(controller.traceCheck.value).toMatchObject({ meld: null });
    expect(lastSaid()).not.toContain('worth');
    controller.tracer.bank();
    await idle(controller);
    expect(lastSaid()).toBe(reason);
  });
});

test('a rock is spoken and refused as a rock, and a banked tile beside it as locked', async () => {
  const controller = await sit(freshBoard('twist', 'rocks'));
  await controller.act({ kind: 'move', move: bestBank(controller.save.current.play)! });
  const { view } = controller.turn.value;
  expect(sayTile(view, view.rocks[0]!)).toBe('rock');
  await tapOut(controller, [view.rocks[0]!]);
  expect(lastSaid()).toBe('A rock cannot be part of a meld.');
  await tapOut(controller, [view.melds[0]!.path[0]!]);
  expect(lastSaid()).toBe('That square is locked.');
});

test('a column that may not slide is refused by name', async () => {
  const controller = await sit(freshBoard('twist', 'rows'));
  await controller.act({ kind: 'move', move: 'Uc' });
  expect(lastSaid()).toBe('Only rows slide.');
});

test('gold that does not stack is spoken of, in the trace and once it is banked', async () => {
  const play = freshBoard('twist', 'six-2');
  const { path } = meldOn(play, (meld) => meld.uncountedGold.length > 0 && !judge(play, meld.path).refusal);
  const controller = await sit(play);
  await tapOut(controller, path);
  expect(lastSaid()).toMatch(/worth \d+\. Only a meld’s highest gold counts\.$/);
  await controller.act({ kind: 'move', move: formatMove({ kind: 'bank', path }) });
  expect(lastSaid()).toContain('Only a meld’s highest gold counts.');
});

test('the scoring guide offers a flush only where a run can bank', () => {
  const guideOf = (id: string) => sayScoring(open(freshBoard('twist', id)).view.limits);
  expect(guideOf('six')).toContain('A run with three of a suit ×2.');
  expect(guideOf('sets')).toBe(
    'Scoring: four squares ×1.5, five ×2, six or more ×3. A stand-in counts 7. At most 2 stand-ins to a meld. Only a meld’s highest gold counts.',
  );
});

test('a line of a small board is read from its corner to its own end', () => {
  const { view } = open(freshBoard('mini', 'course-1'));
  expect(sayLine(view, { kind: 'shift', direction: 'R', line: 0 })).toBe(
    'Row 1: 9 of spades; 10 of hearts; jack of hearts.',
  );
});

describe('starting again', () => {
  async function restarted(practice: boolean, moves: string[]) {
    const controller = await sit(freshBoard('mini', '2026-03-14', practice));
    await controller.store(() => ({ hints: 2 }));
    for (const move of moves) await controller.act({ kind: 'move', move });
    await controller.restart();
    return { moves: controller.turn.value.play.moves, hints: controller.save.current.hints };
  }

  test('forgets the hints of practice, and keeps those of a daily puzzle', async () => {
    expect(await restarted(true, ['R1'])).toEqual({ moves: [], hints: 0 });
    expect(await restarted(false, ['R1'])).toEqual({ moves: [], hints: 2 });
  });

  test('takes back every move of a daily puzzle, so that they can be made again', async () => {
    const controller = await sit(freshBoard('mini', '2026-03-14'));
    for (const move of ['R1', 'Da']) await controller.act({ kind: 'move', move });
    await controller.restart();
    expect(controller.save.current.play).toMatchObject({ moves: [], undone: ['Da', 'R1'] });
  });

  test('leaves a daily puzzle that is over as it is', async () => {
    expect(await restarted(false, ['R1', 'end'])).toMatchObject({ moves: ['R1', 'end'] });
  });
});

describe('a move that was judged as the finger came down', () => {
  const right = { kind: 'shift', direction: 'R', line: 2 } as const;
  const down = { kind: 'shift', direction: 'D', line: 2 } as const;

  test('is not made until the finger lifts, and is not judged again then', async () => {
    const controller = await sit(freshBoard('rummy', '2026-03-14'));
    vi.mocked(boardEngine.act).mockClear();
    controller.prepare(right);
    await idle(controller);
    expect(controller.save.current.play.moves).toEqual([]);
    await controller.move(right);
    expect(controller.save.current.play.moves).toEqual(['R3']);
    expect(boardEngine.act).toHaveBeenCalledOnce();
  });

  test('is judged afresh if another move has come between', async () => {
    const controller = await sit(freshBoard('rummy', '2026-03-14'));
    controller.prepare(right);
    await Promise.all([controller.move(down), controller.move(right), controller.move(right)]);
    expect(controller.save.current.play.moves).toEqual(['Dc', 'R3', 'R3']);
  });
});
