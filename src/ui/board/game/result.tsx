import './result.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { freshPracticeId } from '../../../daily/calendar.ts';
import { GAMES } from '../../../games/registry.ts';
import { nameOf } from '../../games/name.ts';
import { usePractice } from '../../games/use-practice.tsx';
import { NextGame } from '../../history/next-game.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { celebrate } from '../../kit/feedback/celebrate.ts';
import { cue } from '../../kit/feedback/cue.ts';
import { RESTART, UNDO } from '../../kit/icons/basic.ts';
import { SHUFFLE } from '../../kit/icons/pages.ts';
import { go } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { boardWords } from '../../locales/en/board.ts';
import { resultWords } from '../../locales/en/result.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { listed } from '../../locales/listed.ts';
import Challenge from '../../sharing/challenge.tsx';
import ShareButton from '../../sharing/share-button.tsx';
import ResultMedal from '../medals/result-medal.tsx';
import { targetsJob } from '../medals/targets.ts';
import { useMedal } from '../medals/use-medal.ts';
import { BOARD_MODES } from '../modes/registry.ts';
import type { GameProps, PlayProps } from '../play/props.ts';

export interface ResultProps extends GameProps {
  /** Whether the game ended just now, rather than being opened again. */
  readonly hasJustEnded: boolean;
}

export default function Result(result: ResultProps): JSX.Element {
  const { slot, controller } = result;
  const { view, play } = controller.turn.value;
  const { Breakdown } = BOARD_MODES[view.mode];
  return (
    <ResultPage slot={slot} name={nameOf(controller.save)}>
      <ResultSummary {...result} />
      <NextGame after={slot.game} />
      <Breakdown view={view} play={play} />
      <ResultChoices {...result} />
    </ResultPage>
  );
}

interface ResultPageProps extends Pick<GameProps, 'slot'> {
  /** Follows the game's own name in the title. */
  readonly name: string;
  readonly children: ComponentChildren;
}

export function ResultPage({ slot, name, children }: ResultPageProps): JSX.Element {
  return (
    <Page class="board-result" title={listed(shellWords.value.games[slot.game], name)}>
      {children}
    </Page>
  );
}

/** How the game ended, its medal, and the ways to review and share it. A win is cheered. */
export function ResultSummary({ slot, controller, hasJustEnded }: ResultProps): JSX.Element {
  const { view, play } = controller.turn.value;
  const medal = useMedal(controller.turn.value);
  const targets = targetsJob(play).answer.value;
  const par = targets && 'par' in targets ? targets.par : undefined;
  const { Headline } = BOARD_MODES[view.mode];
  const { summary } = controller.save.current;
  const isWorthCheering = hasJustEnded && summary !== undefined && GAMES[slot.game].isWon(summary);

  useEffect(() => {
    if (!isWorthCheering) return;
    cue('win');
    celebrate(0.5);
  }, [isWorthCheering]);

  return (
    <section class="panel stack result-summary">
      <Headline view={view} targets={targets} />
      <ResultMedal slot={slot} controller={controller} />
      <Challenge slot={slot} score={view.score} />
      <ShareButton slot={slot} save={controller.save.current} medal={medal ?? undefined} par={par} />
    </section>
  );
}

export function ResultChoices(game: GameProps): JSX.Element {
  return (
    <div class="choices">
      <TakeBackButton {...game} />
      <PlayAgainButton {...game} />
      <NewDealButton {...game} />
    </div>
  );
}

/** Only practice can come back from its end. */
export function TakeBackButton({ slot, controller }: GameProps): JSX.Element | null {
  if (!slot.practice) return null;
  return (
    <Button
      icon={UNDO}
      class="mirrored"
      label={boardWords.value.takeBack}
      onClick={() => controller.act({ kind: 'undo' })}
    />
  );
}

/** A daily game is played again as practice. */
export function PlayAgainButton({ slot, controller }: GameProps): JSX.Element {
  const practice = usePractice();

  function playAgain(): void {
    if (slot.practice) void controller.restart();
    else practice.start({ ...controller.turn.peek().play, game: slot.game, moves: [] });
  }

  return (
    <>
      <Button icon={RESTART} label={resultWords.value.playAgain} onClick={playAgain} />
      {practice.question}
    </>
  );
}

/** Another deal of the same kind. */
export function NewDealButton({ controller }: PlayProps): JSX.Element {
  const { mode, id } = controller.turn.value.play;

  function deal(): void {
    const kind = BOARD_MODES[mode].kindOf?.(id);
    const prefix = kind ? `${kind}-` : '';
    go(`#/${mode}/${prefix}${freshPracticeId()}`);
  }

  return <Button icon={SHUFFLE} label={resultWords.value.newDeal} onClick={deal} />;
}
