import './result-medal.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Medal, Standing, Targets } from '../../../engine/solver/types.ts';
import { MEDALS } from '../../../games/types.ts';
import { linkToReview } from '../../games/review-route.ts';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { announce } from '../../kit/feedback/announce.tsx';
import { BULB, CHECK } from '../../kit/icons/basic.ts';
import { CHART, WATCH } from '../../kit/icons/playback.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { medalWords } from '../../locales/en/medals.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { lineName } from '../modes/line-name.ts';
import { BOARD_MODES } from '../modes/registry.ts';
import type { GameProps } from '../play/props.ts';
import { Progress } from '../search/progress.tsx';
import { storeMedal } from './awards.ts';
import { gapTo, isExactPar, measureOf } from './ladder.ts';
import { mayShowLines } from './spoilers.ts';
import { Target } from './target.tsx';
import { targetsJob } from './targets.ts';
import { useMedal } from './use-medal.ts';

/** A result's medal, the deal's four targets, and the ways into the review. */
export default function ResultMedal({ slot, controller }: GameProps): JSX.Element {
  const words = solverWords.value;
  const turn = controller.turn.value;
  const { hints } = controller.save.current;
  const job = targetsJob(turn.play);
  const targets = job.answer.value;
  const medal = useMedal(turn);
  const showsLines = useLoaded(() => mayShowLines(slot), [slot]);
  const reached = medal ? MEDALS.indexOf(medal) + 1 : 0;

  function start(): void {
    void job.run();
    if (!slot.practice) storeMedal(turn.play);
  }
  useLayoutEffect(start, [job]);

  return (
    <div class="result-medal stack">
      <div class="award">
        {targets && medal !== undefined ? (
          <Award medal={medal} remark={remarkOn(turn.view, targets, MEDALS[reached])} />
        ) : (
          <Progress job={job} label={words.findingTargets} onRetry={start} />
        )}
      </div>
      <ol aria-label={words.targets}>
        {MEDALS.map((each, place) => (
          <li key={each} class={place < reached ? 'reached' : undefined} style={{ '--place': place }}>
            <Target medal={each} targets={targets} />
            {place < reached && (
              <span class="tick" role="img" aria-label={words.reached}>
                <Icon path={CHECK} />
              </span>
            )}
          </li>
        ))}
      </ol>
      {hints > 0 && (
        <p class="hints-used muted">
          <Icon path={BULB} />
          {words.hintsUsed(hints)}
        </p>
      )}
      <div class="choices">
        <Button icon={CHART} label={words.review} {...linkToReview(slot, 'game')} />
        {showsLines &&
          BOARD_MODES[turn.view.mode].solverLines.map((line) => (
            <Button
              key={line}
              icon={WATCH}
              label={lineName(turn.view.mode, line)}
              {...linkToReview(slot, line)}
            />
          ))}
      </div>
    </div>
  );
}

function remarkOn(standing: Standing, targets: Targets, next: Medal | undefined): string {
  const words = solverWords.value;
  const measure = measureOf(targets);
  if (measure === 'shifts' && standing.over !== 'won') return '';
  if (next) return words.shortBy[measure](gapTo(next, targets, standing));
  if (isExactPar('crown', targets)) return words.cannotBeBeaten;
  return gapTo('crown', targets, standing) < 0 ? words.beatSolver : words.matchedSolver;
}

function Award({ medal, remark }: { readonly medal: Medal | null; readonly remark: string }): JSX.Element {
  const name = medal ? medalWords.value[medal] : solverWords.value.noMedal;
  useEffect(() => announce(name), [name]);
  return (
    <>
      {medal && (
        <span class="trophy" aria-hidden="true">
          <MedalBadge medal={medal} />
        </span>
      )}
      <p data-medal={medal ?? 'none'}>
        <strong>{name}</strong>
        <small class="muted">{remark}</small>
      </p>
    </>
  );
}
