import { apply, playOut } from '../../src/engine/board/game.ts';
import { tileRank } from '../../src/engine/board/meld.ts';
import { shiftsOf } from '../../src/engine/board/shift.ts';
import { chanceFrom } from '../../src/engine/cards/chance.ts';
import { deadEndOf } from '../../src/engine/mini/dead-end.ts';
import { miniHint } from '../../src/engine/mini/hint.ts';
import { pick } from '../../src/engine/mini/layout.ts';
import { makePuzzle } from '../../src/engine/mini/make.ts';
import { MINI_KINDS, miniKindOf } from '../../src/engine/mini/notation.ts';
import { parseMini } from '../../src/engine/mini/rules.ts';
import type { Puzzle } from '../../src/engine/mini/scramble.ts';
import { shortestClearing } from '../../src/engine/mini/solve.ts';
import { plainPar } from '../engine/mini/exhaustive.ts';
import { firstDays, percentile, report, timed } from './measure.ts';

const FAR_FROM_CLEARED = 'AS 2S 3S 4S 5S / 9H 7H KH 8H JH / 3D QD 6D TD 2D / 8C KC 4C JC 6C / QS 5H 9D 7C TS';

/** Options: the number of days, ten years unless given; and how many of them to ask for hints on. */
export function run([days = '3652', hintDays = '28']: string[]) {
  const made = firstDays(Number(days)).map((id) => ({ id, ...timed(() => makePuzzle(id)) }));
  const times = made.map(({ ms }) => ms);
  report('making: first puzzle, before the code is warm', times[0]!, 'ms');
  report('making: median', percentile(times, 0.5), 'ms');
  report('making: 95th percentile', percentile(times, 0.95), 'ms', { atMost: 300 });
  report('making: slowest', percentile(times, 1), 'ms', { atMost: 2000 });
  for (const kind of MINI_KINDS) {
    const ofKind = made.filter(({ id }) => miniKindOf(id) === kind).map(({ ms }) => ms);
    report(`making, ${kind.day}: 95th percentile`, percentile(ofKind, 0.95), 'ms');
  }

  const puzzles = made.map(({ result }) => result);
  const all = { atLeast: puzzles.length };
  report('cleared at par through the rules', puzzles.filter(isClearedAtPar).length, '', all);
  report('different puzzles, suits aside', new Set(puzzles.map(ranksOf)).size, '', all);

  reportBaseline(puzzles.filter(({ par }) => par === 2).slice(0, 3));
  for (const strayShifts of [0, 1, 3]) reportHints(puzzles.slice(0, Number(hintDays)), strayShifts);
  const far = timed(() => shortestClearing(parseMini(FAR_FROM_CLEARED)));
  report(`a shuffled 5 × 5 board: ${far.result.kind} after`, far.ms, 'ms');
}

function isClearedAtPar({ start, line, par }: Puzzle) {
  const { states, refusal } = playOut(start, line);
  const { over, shifts } = states.at(-1)!;
  return refusal === null && over === 'won' && shifts === par;
}

const ranksOf = ({ start }: Puzzle) => start.board.tiles.map((tile) => tile && tileRank(tile)).join();

function reportBaseline(puzzles: Puzzle[]) {
  const solver = timed(() => puzzles.map(({ start }) => shortestClearing(start)));
  const plain = timed(() => puzzles.map(({ start, par }) => plainPar(start, par)));
  report('finding a par of 2: the solver, mean', solver.ms / puzzles.length, 'ms');
  report('finding a par of 2: plain exhaustive search, mean', plain.ms / puzzles.length, 'ms');
}

function reportHints(puzzles: Puzzle[], strayShifts: number) {
  const chance = chanceFrom('stray shifts');
  const states = puzzles.map(({ start }) => {
    let state = start;
    while (state.shifts < strayShifts) {
      const outcome = apply(state, pick(shiftsOf(start.rules.shape), chance));
      if (outcome.ok) state = outcome.state;
    }
    return state;
  });
  const hints = states.map((state) => timed(() => miniHint(state)));
  const times = hints.map(({ ms }) => ms);
  const settled = hints.filter(({ result }) => result?.kind !== 'unsettled');
  const name = `after ${strayShifts} random shifts`;
  report(`hint ${name}: settled, of ${hints.length}`, settled.length);
  report(`hint ${name}: median`, percentile(times, 0.5), 'ms');
  report(`hint ${name}: slowest`, percentile(times, 1), 'ms');
  report(`dead-end test ${name}: mean`, timed(() => states.map(deadEndOf)).ms / states.length, 'ms');
}
