import { Icon } from '../../kit/controls/button.tsx';
import { SHIFTS } from '../../kit/icons/basic.ts';
import { boardWords } from '../../locales/en/board.ts';
import { resultWords } from '../../locales/en/result.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { twistWords } from '../../locales/en/twist.ts';
import { number } from '../../locales/language.ts';
import { Score } from '../play/figures.tsx';
import MeldList from '../play/meld-list.tsx';
import { sentences } from '../play/speech.ts';
import type { BoardMode } from './entry.ts';
import { logarithmicScale } from './scales.ts';

export const rummy: BoardMode = {
  medalsBy: 'score',
  solverLines: ['silver', 'crown'],
  chartScale: logarithmicScale,
  sayBankedBriefly: ({ kind, score }) => boardWords.value.banked[kind](score),
  sayLookHere: ({ kind, score, gold }) =>
    sentences(solverWords.value.lookHere[kind](score), gold > 1 && twistWords.value.spendsGold),
  sayNoHint(view) {
    const words = solverWords.value;
    // With no shift left and no meld, the game has ended by itself.
    return view.rummy?.shiftsLeft === 1 ? words.noMeldInLastShift : words.noMeldInTwoShifts;
  },
  Headline({ view }) {
    const words = resultWords.value;
    return (
      <div>
        <h2>{view.rules === 'rummy-tight' ? words.finishedTight : words.finished}</h2>
        <Score class="total" score={view.score} />
      </div>
    );
  },
  Breakdown({ view }) {
    const words = resultWords.value;
    return (
      <section class="panel">
        <MeldList melds={view.melds}>
          <li>
            <span>
              <Icon path={SHIFTS} />
              {words.unspent(view.rummy?.shiftsLeft ?? 0)}
            </span>
            <strong>{number(view.rummy?.shiftPay ?? 0)}</strong>
          </li>
          <li>
            <b>{words.total}</b>
            <strong>{number(view.score)}</strong>
          </li>
        </MeldList>
      </section>
    );
  },
};
