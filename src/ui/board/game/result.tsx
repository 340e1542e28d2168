import './result.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { freshPracticeId } from '../../../daily/calendar.ts';
import type { BoardTurn, BoardView } from '../../../engine/board/types.ts';
import { routeOf } from '../../games/game-route.tsx';
import { nameOf } from '../../games/name.ts';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { celebrate } from '../../kit/feedback/celebrate.ts';
import { cue } from '../../kit/feedback/cue.ts';
import { RESTART, SHIFTS, UNDO } from '../../kit/icons/basic.ts';
import { SHUFFLE } from '../../kit/icons/pages.ts';
import { reportCrash } from '../../kit/loading/crash.ts';
import { go } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { boardWords } from '../../locales/en/board.ts';
import { resultWords } from '../../locales/en/result.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { number } from '../../locales/language.ts';
import Challenge from '../../sharing/challenge.tsx';
import ShareButton from '../../sharing/share-button.tsx';
import ResultMedal from '../medals/result-medal.tsx';
import { targetsJob } from '../medals/targets.ts';
import { useMedal } from '../medals/use-medal.ts';
import { Score } from '../play/figures.tsx';
import MeldList from '../play/meld-list.tsx';
import { startPractice } from '../play/practice.ts';
import type { GameProps } from '../play/props.ts';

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
    <Page class="board-result" title={`${shellWords.value.games[slot.game]} · ${nameOf(controller.save)}`}>
      <section class="panel stack verdict">
        <Headline view={view} play={play} />
        <ResultMedal slot={slot} controller={controller} />
        <Challenge slot={slot} score={view.score} />
        <ShareButton slot={slot} save={controller.save.current} medal={medal ?? undefined} />
      </section>
      {(view.rummy || view.melds.length > 0) && (
        <section class="panel">
          <MeldList melds={view.melds}>{view.rummy && <RummyTotals view={view} />}</MeldList>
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
