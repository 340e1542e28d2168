import { shiftsByGate } from '../../../games/maze.ts';
import { boardWords } from '../../locales/en/board.ts';
import { resultWords } from '../../locales/en/result.ts';
import { solverWords } from '../../locales/en/solver.ts';
import MeldList from '../play/meld-list.tsx';
import type { BoardMode, HeadlineProps } from './entry.ts';
import { linearScale } from './scales.ts';

function sayShiftsAndPar({ view: { shifts }, targets }: HeadlineProps): string {
  const words = resultWords.value;
  if (targets?.mode !== 'maze') return words.shifts(shifts);
  return targets.proven ? words.shiftsAndPar(shifts, targets.par) : words.shiftsAndBest(shifts, targets.par);
}

// Each meld that a maze banks is a key, and opens one gate.

export const maze: BoardMode = {
  medalsBy: 'shifts',
  solverLines: ['crown'],
  chartScale: linearScale,
  sayBankedBriefly: (_key, view) => boardWords.value.gateOpened(view.melds.length),
  sayLookHere: () => solverWords.value.lookForKey,
  sayNoHint(view) {
    const lostKey = view.maze?.lostKey ?? null;
    return lostKey === null ? solverWords.value.noWayOutFound : boardWords.value.lostKey(lostKey + 1);
  },
  Headline({ view, targets }) {
    const words = resultWords.value;
    const isWon = view.over === 'won';
    return (
      <div>
        <h2>{isWon ? words.won : words.gaveUp}</h2>
        <p class="against-par total">
          {isWon ? sayShiftsAndPar({ view, targets }) : words.gatesOpened(view.melds.length)}
        </p>
        <p class="muted" data-score={view.score}>
          {boardWords.value.scoreIs(view.score)}
        </p>
      </div>
    );
  },
  Breakdown({ view, play }) {
    if (view.melds.length === 0) return null;
    const shifts = shiftsByGate(play.moves);
    return (
      <section class="panel">
        <MeldList
          melds={view.melds}
          outcomeOf={(gate) => (
            <p class="gate-cost">
              <b>{resultWords.value.shifts(shifts[gate] ?? 0)}</b>
              <small class="muted">{boardWords.value.gateOpened(gate + 1)}</small>
            </p>
          )}
        />
      </section>
    );
  },
};
