import './result.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { freshPracticeId } from '../../daily/calendar.ts';
import type { BoardTurn, BoardView } from '../../engine/board/types.ts';
import { reportCrash } from '../app/dead-ends.tsx';
import { nameOf, routeOf } from '../app/game-route.tsx';
import { go } from '../app/route.ts';
import { celebrate } from '../feel/celebrate.ts';
import { cue } from '../feel/cue.ts';
import { boardWords } from '../locales/en/board.ts';
import { resultWords } from '../locales/en/result.ts';
import { shellWords } from '../locales/en/shell.ts';
import { number } from '../locales/language.ts';
import Challenge from '../share/challenge.tsx';
import ShareButton from '../share/share-button.tsx';
import { Button, Icon } from '../shared/button.tsx';
import { RESTART, UNDO } from '../shared/icons.ts';
import { Page } from '../shared/page.tsx';
import ResultMedal from '../solver/result-medal.tsx';
import { targetsJob } from '../solver/targets.ts';
import { useMedal } from '../solver/use-medal.ts';
import Ledger from './ledger.tsx';
import { startPractice } from './practice.ts';
import type { GameProps } from './props.ts';
import { Score, SHIFTS } from './top.tsx';

const SHUFFLE = 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3 3 3-3 3m0 4 3 3-3 3';

interface ResultProps extends GameProps {
  /** Whether the game ended just now, rather than being opened again. */
  readonly isFresh: boolean;
}

export default function Result({ slot, controller, isFresh }: ResultProps): JSX.Element {
  const words = resultWords.value;
  const { view, play } = controller.turn.value;
  const medal = useMedal(controller.turn.value);
  const isWorthCheering = isFresh && (view.maze ? view.over === 'won' : view.melds.length > 0);

  useEffect(() => {
    if (!isWorthCheering) return;
    cue('win');
    celebrate(0.5);
  }, [isWorthCheering]);

  const playAgain = (): unknown =>
    slot.practice
      ? controller.restart()
      : startPractice({ ...play, moves: [] }).then((again) => go(routeOf(again)), reportCrash);

  return (
    <Page class="board-result" title={`${shellWords.value.games[slot.game]} · ${nameOf(slot)}`}>
      <section class="panel stack verdict">
        <Headline view={view} play={play} />
        <ResultMedal slot={slot} controller={controller} />
        <Challenge slot={slot} score={view.score} />
        <ShareButton slot={slot} save={controller.save.current} medal={medal ?? undefined} />
      </section>
      {(view.rummy || view.melds.length > 0) && (
        <section class="panel">
          <Ledger melds={view.melds}>{view.rummy && <RummyTotals view={view} />}</Ledger>
        </section>
      )}
      <div class="choices">
        {slot.practice && (
          <Button
            icon={UNDO}
            class="mirrored"
            label={boardWords.value.takeBack}
            onClick={() => controller.act({ kind: 'undo' })}
          />
        )}
        <Button icon={RESTART} label={words.playAgain} onClick={playAgain} />
        <Button
          icon={SHUFFLE}
          label={words.newDeal}
          onClick={() => go(`#/${slot.game}/${freshPracticeId()}`)}
        />
      </div>
    </Page>
  );
}

function Headline({ view, play }: Pick<BoardTurn, 'view' | 'play'>): JSX.Element {
  const words = resultWords.value;
  if (!view.maze) {
    return (
      <div>
        <h2>{view.tight ? words.finishedTight : words.finished}</h2>
        <Score class="total" score={view.score} />
      </div>
    );
  }
  const targets = targetsJob(play).answer.value;
  const shifts =
    targets?.mode === 'maze'
      ? words[targets.proven ? 'shiftsAndPar' : 'shiftsAndBest'](view.shifts, targets.par)
      : words.shifts(view.shifts);
  return (
    <div>
      <h2>{view.over === 'won' ? words.won : words.gaveUp}</h2>
      <p class="against-par total">{view.over === 'won' ? shifts : words.gatesOpened(view.maze.opened)}</p>
      <p class="muted" data-score={view.score}>
        {boardWords.value.scoreIs(view.score)}
      </p>
    </div>
  );
}

function RummyTotals({ view: { rummy, score } }: { readonly view: BoardView }): JSX.Element {
  const words = resultWords.value;
  return (
    <>
      <li>
        <span>
          <Icon path={SHIFTS} />
          {words.unspent(rummy?.shiftsLeft ?? 0)}
        </span>
        <strong>{number(rummy?.shiftPay ?? 0)}</strong>
      </li>
      <li>
        <b>{words.total}</b>
        <strong>{number(score)}</strong>
      </li>
    </>
  );
}
