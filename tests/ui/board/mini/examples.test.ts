import { describe, expect, test } from 'vitest';
import { parseSquares } from '../../../../src/engine/board/notation.ts';
import { miniHint } from '../../../../src/engine/mini/hint.ts';
import { CHAPTERS } from '../../../../src/engine/mini/notation.ts';
import { stateOf } from '../../../../src/engine/modes/record.ts';
import { EXAMPLES, exampleFor } from '../../../../src/ui/board/mini/examples.ts';
import { playMini } from './play.ts';

test('each chapter opens with an example', () => {
  expect(CHAPTERS.filter(({ ids }) => !exampleFor(playMini(ids[0]!).play))).toEqual([]);
});

describe.each(Object.entries(EXAMPLES))('the examples of %s', (id, examples) => {
  const moves = examples.map(({ move }) => move);

  test('leave par in reach, and the last move to the player', () => {
    const { play, view } = playMini(id, ...moves);
    expect(miniHint(stateOf(play))).toMatchObject({
      kind: 'next-move',
      shifts: view.mini!.par - view.shifts,
    });
    expect(exampleFor(play)).toBeUndefined();
  });

  test('draw only what their moves do', () => {
    for (const [place, { move, leap, countsAs }] of examples.entries()) {
      const { effect } = playMini(id, ...moves.slice(0, place + 1));
      expect(effect.kind).not.toBe('none');
      if (leap) {
        const [from, to] = parseSquares(`${leap.from}-${leap.to}`)!;
        expect(effect.kind === 'slid' && effect.slides).toContainEqual({ from, to });
      }
      if (countsAs) {
        if (effect.kind !== 'banked') throw new Error(`${move} banks nothing.`);
        const next = move.split('-').indexOf(countsAs.square) + 1;
        const step = effect.meld.kind === 'run' ? 1 : 0;
        expect(Number(effect.meld.tiles[next]![0])).toBe(countsAs.rank + step);
      }
    }
  });
});

test('an example is followed by a trace from either end, and is left by any other move', () => {
  expect(exampleFor(playMini('course-1', 'c1-b1-a1').play)?.move).toBe('a2-b2-c2');
  expect(exampleFor(playMini('course-1', 'a3-b3-c3').play)).toBeUndefined();
});

test.each(['course-2', 'constructor'])('%s has no example', (id) => {
  expect(exampleFor(playMini(id).play)).toBeUndefined();
});
