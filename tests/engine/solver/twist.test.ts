import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge, playOut, scoreOf } from '../../../src/engine/board/game.ts';
import { formatMove, parseMove } from '../../../src/engine/board/notation.ts';
import { type BoardState, shiftsLeft, startGame } from '../../../src/engine/board/state.ts';
import { dealGame } from '../../../src/engine/modes/deal.ts';
import { rummyFinder } from '../../../src/engine/solver/finder.ts';
import { greedyMoves } from '../../../src/engine/solver/greedy.ts';
import { hintFor } from '../../../src/engine/solver/hint.ts';
import { medalFor } from '../../../src/engine/solver/medal.ts';
import { replayedToEnd } from '../../../src/engine/solver/replay.ts';
import { reviewOf } from '../../../src/engine/solver/review.ts';
import { finish } from '../../../src/engine/solver/search.ts';
import { targetsFor, twistMedalTargets } from '../../../src/engine/solver/targets.ts';
import { codesOf } from '../../../src/engine/solver/tile-codes.ts';
import { twistLine } from '../../../src/engine/solver/twist-line.ts';
import { TWISTS } from '../../../src/engine/twist/notation.ts';
import { TWIST_RULES } from '../../../src/engine/twist/rules.ts';
import { anyBoard, banksIn, boardWith, played, twistWith } from '../board/support.ts';

const QUICK_PASSES = [1, 0].map((foresight) => ({ foresight, steps: 15_000 }));

function reviewed(start: BoardState, moveList: readonly string[]) {
  const moves = moveList.map(parseMove);
  const { states } = playOut(start, moves);
  return { states, moments: finish(reviewOf(states, moves)) };
}

test.each(TWISTS)('the finder sees just the melds that %s banks, at their scores', (twist) => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      const state = startGame(TWIST_RULES[twist], board);
      const melds = rummyFinder(state).all(codesOf(board));
      expect(melds).toHaveLength(banksIn(state).length);
      for (const { path, score } of melds)
        expect(judge(state, path)).toMatchObject({ meld: { score }, refusal: null });
    }),
    { numRuns: 15 },
  );
});

test.each(TWISTS)('no line, hint or moment holds a move that %s refuses', (twist) => {
  fc.assert(
    fc.property(fc.nat(9999), fc.nat(6), (seed, made) => {
      const start = dealGame({ mode: 'twist', id: `${twist}-${seed}`, tight: false });
      const oneAhead = replayedToEnd(start, greedyMoves(start, shiftsLeft(start)));
      const opening = oneAhead.moveList.slice(0, Math.min(made, oneAhead.moveList.length - 1));
      const state = played(start, opening);

      const best = replayedToEnd(state, finish(twistLine(state, QUICK_PASSES)));
      const greedy = replayedToEnd(state, greedyMoves(state, shiftsLeft(state)));
      expect(scoreOf(best.state)).toBeGreaterThanOrEqual(scoreOf(greedy.state));

      const hint = finish(hintFor(state));
      if (hint) {
        const moves = [...hint.shifts, formatMove({ kind: 'bank', path: hint.meld.path })];
        expect(played(state, moves).melds.at(-1)).toEqual(hint.meld);
      }

      const { states, moments } = reviewed(start, [...opening, 'end']);
      for (const { at, line } of moments)
        expect(played(states[at]!, line).melds).toHaveLength(states[at]!.melds.length + 1);
    }),
    { numRuns: 4 },
  );
});

test('hints and review price a shift as the rules do', () => {
  const rows = ['AS QS KS', '2C! 2C! 2C!', '2C! 2C! 2C! 2C! 2H 3D 4S'];
  const advice = (start: BoardState) => [
    finish(hintFor(start))!.meld.score,
    reviewed(start, ['end']).moments.length,
  ];
  expect(advice(twistWith('six', rows))).toEqual([78, 1]);
  expect(advice(twistWith('thrift', rows))).toEqual([9, 0]);
});

test('with only three melds to bank, a fourth is missed only if it beats one of them', () => {
  const banks = ['a2-b2-c2', 'a4-b4-c4', 'a6-b6-c6'];
  const missed = (fourth: string) => {
    const rows = ['KS KH KD', '2C!', 'QS QH QD', '2C!', 'JS JH JD', '2C!', `2C! 2C! 2C! ${fourth}`];
    return reviewed(twistWith('three', rows), banks).moments;
  };
  expect(missed('9S 9H 9D')).toEqual([]);
  expect(missed('9S x3 9D')).toMatchObject([{ at: 2, meld: { score: 75 }, instead: 0 }]);
});

test('bronze adds 60% of the unshifted melds to the pay, and gold is the geometric mean', () => {
  expect(twistMedalTargets({ atOnce: 2000, unshifted: 2798, oneAhead: 3491, crown: 5139 })).toEqual({
    bronze: 2479,
    silver: 3491,
    gold: 4236,
    crown: 5139,
  });
});

test('the targets rise strictly from above what finishing at once pays', () => {
  const anyGain = fc.oneof(fc.nat(5), fc.nat(5000));
  fc.assert(
    fc.property(fc.constantFrom(48, 2000), anyGain, anyGain, anyGain, (atOnce, unshifted, oneAhead, more) => {
      const { bronze, silver, gold, crown } = twistMedalTargets({
        atOnce,
        unshifted: atOnce + unshifted,
        oneAhead: atOnce + oneAhead,
        crown: atOnce + oneAhead + more,
      });
      expect(atOnce < bronze && bronze < silver && silver < gold && gold < crown).toBe(true);
    }),
  );
});

test('where no meld is within a shift, finishing at once earns nothing, and the silver line earns silver', () => {
  const start = twistWith('six', ['QS KS 9C', 'KC! KC! 7D AS']);
  const targets = finish(targetsFor(start));
  if (targets.mode !== 'rummy') throw new Error('These are not targets of score.');
  const standing = (moves: readonly string[]) => {
    const state = played(start, moves);
    return { ...state, score: scoreOf(state) };
  };
  expect(greedyMoves(start, 6)).toEqual([]);
  expect(medalFor(targets, standing(['end']))).toBeNull();
  expect(standing(targets.silverLine).score).toBeGreaterThanOrEqual(targets.silver);
});

test('a deal with no meld within a shift is still searched', () => {
  const start = dealGame({ mode: 'twist', id: '2026-06-13', tight: false });
  expect(greedyMoves(start, shiftsLeft(start))).toEqual([]);
  expect(
    scoreOf(replayedToEnd(start, finish(twistLine(start, [{ foresight: 1, steps: 1_000_000 }]))).state),
  ).toBeGreaterThan(500);
});

test('a board of nothing but twins, with countless melds, is not searched for ever', () => {
  const start = startGame(TWIST_RULES.three, boardWith([], '5S'));
  expect(scoreOf(replayedToEnd(start, finish(twistLine(start, QUICK_PASSES))).state)).toBeGreaterThan(1000);
});
