import type { BoardView, Meld } from '../../../engine/board/types.ts';
import { miniKindOf } from '../../../engine/mini/notation.ts';
import { resultWords } from '../../locales/en/result.ts';
import { solverWords } from '../../locales/en/solver.ts';
import MeldList from '../play/meld-list.tsx';
import type { BoardMode } from './entry.ts';

export const parOf = ({ mini }: BoardView): number => mini?.par ?? 0;

const tilesMelded = ({ melds }: BoardView): number => melds.flatMap(({ path }) => path).length;

const sayMelded = (view: BoardView): string =>
  resultWords.value.tilesMelded(tilesMelded(view), view.columns * view.rows);

export const mini = {
  medalsBy: 'shifts',
  solverLines: ['crown'],
  anyWinEarnsBronze: true,
  hasExactPar: true,
  headway: { figureOf: tilesMelded, say: sayMelded },
  kindOf: (id) => miniKindOf(id)?.day,
  chartScale(counts) {
    const top = Math.max(1, ...counts);
    return { gridScores: [0, top], height: (count) => count / top };
  },
  sayBankedBriefly: ({ kind }: Meld) => resultWords.value.banked[kind],
  sayLookHere: () => solverWords.value.belongTogether,
  sayNoHint: () => solverWords.value.noClearingFound,
  Headline({ view }) {
    const words = resultWords.value;
    if (view.over !== 'won') return <h2>{words.gaveUp}</h2>;
    const overPar = view.shifts - parOf(view);
    return (
      <div>
        <h2>{words.cleared}</h2>
        <p class="against-par total">{overPar === 0 ? words.atPar : words.overPar(overPar)}</p>
        <p class="muted">{words.shiftsAndPar(view.shifts, parOf(view))}</p>
      </div>
    );
  },
  Breakdown({ view: { melds } }) {
    if (melds.length === 0) return null;
    return (
      <section class="panel plain-melds">
        <MeldList melds={melds} outcomeOf={() => ''} />
      </section>
    );
  },
} satisfies BoardMode;
