import './result.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { freshPracticeId } from '../../../daily/calendar.ts';
import { GAMES } from '../../../games/registry.ts';
import { nameOf } from '../../games/name.ts';
import { usePractice } from '../../games/use-practice.tsx';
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
import Challenge from '../../sharing/challenge.tsx';
import ShareButton from '../../sharing/share-button.tsx';
import ResultMedal from '../medals/result-medal.tsx';
import { targetsJob } from '../medals/targets.ts';
import { useMedal } from '../medals/use-medal.ts';
import { BOARD_MODES } from '../modes/registry.ts';
import type { GameProps } from '../play/props.ts';

interface ResultProps extends GameProps {
  /** Whether the game ended just now, rather than being opened again. */
  readonly hasJustEnded: boolean;
}

export default function Result({ slot, controller, hasJustEnded }: ResultProps): JSX.Element {
  const words = resultWords.value;
  const { view, play } = controller.turn.value;
  const medal = useMedal(controller.turn.value);
  const practice = usePractice();
  const { Headline, Breakdown } = BOARD_MODES[view.mode];
  const { summary } = controller.save.current;
  const isWorthCheering = hasJustEnded && summary !== undefined && GAMES[slot.game].isWon(summary);

  useEffect(() => {
    if (!isWorthCheering) return;
    cue('win');
    celebrate(0.5);
  }, [isWorthCheering]);

  function playAgain(): void {
    if (slot.practice) void controller.restart();
    else practice.start({ ...play, game: slot.game, moves: [] });
  }

  return (
    <Page class="board-result" title={`${shellWords.value.games[slot.game]} · ${nameOf(controller.save)}`}>
      <section class="panel stack verdict">
        <Headline view={view} targets={targetsJob(play).answer.value} />
        <ResultMedal slot={slot} controller={controller} />
        <Challenge slot={slot} score={view.score} />
        <ShareButton slot={slot} save={controller.save.current} medal={medal ?? undefined} />
      </section>
      <Breakdown view={view} />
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
      {practice.question}
    </Page>
  );
}
