import './medal-bar.css';
import type { JSX } from 'preact';
import type { Medal, Targets } from '../../../engine/solver/types.ts';
import { MEDALS } from '../../../games/types.ts';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { medalWords } from '../../locales/en/medals.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { pointsToCome } from '../play/points-to-come.ts';
import type { PlayProps } from '../play/props.ts';
import { medalPassed, medalsAt, scoreIfFinished, shareOfTheWay } from './ladder.ts';
import NextTarget from './next-target.tsx';
import { targetsJob } from './targets.ts';

/** For a game that is played for points: the medals that finishing now would earn, and the way to the next. */
export default function MedalBar({ controller }: PlayProps): JSX.Element {
  const { play, view, effect } = controller.turn.value;
  const targets = targetsJob(play).answer.value;
  const toCome = pointsToCome.value ?? 0;
  const finalScore = scoreIfFinished(view);
  const score = finalScore - toCome;
  const justBanked = effect.kind === 'banked' ? effect.meld.score : 0;
  const passed = targets && medalPassed(targets, finalScore - justBanked, score);
  const earned = targets ? medalsAt(targets, score) : [];
  const next = MEDALS[earned.length];

  return (
    <div class={justBanked ? 'medal-bar filling' : 'medal-bar'}>
      <Earned medals={earned} passed={passed} />
      <div key={next} class="track">
        {targets && <Fill targets={targets} score={score} banked={view.score - toCome} />}
      </div>
      <NextTarget controller={controller} score={score} />
      {targets && <small class="muted">{sayWayAhead(targets, score, next)}</small>}
    </div>
  );
}

interface EarnedProps {
  readonly medals: readonly Medal[];
  /** By the latest move. It is named until the next. */
  readonly passed: Medal | undefined;
}

function Earned({ medals, passed }: EarnedProps): JSX.Element {
  return (
    <p class="earned-medals" aria-live="polite">
      {medals.map((medal) => (
        <span key={medal} class={medal === passed ? 'passed' : undefined}>
          <MedalBadge medal={medal} />
          {medal === passed && <b aria-hidden="true">{medalWords.value[medal]}</b>}
        </span>
      ))}
    </p>
  );
}

interface FillProps {
  readonly targets: Targets;
  readonly score: number;
  /** The part of the score that no shift can take away. */
  readonly banked: number;
}

/** Solid for what is banked, and striped for what the unspent shifts would add. */
function Fill({ targets, score, banked }: FillProps): JSX.Element {
  const shareAt = shareOfTheWay(targets, score);
  return (
    <>
      <i class="unspent" style={{ '--share': shareAt(score) }} />
      <i style={{ '--share': shareAt(banked) }} />
    </>
  );
}

function sayWayAhead(targets: Targets, score: number, next: Medal | undefined): string {
  const words = solverWords.value;
  if (next) return words.shortBy.score(targets[next] - score);
  return score > targets.crown ? words.beatSolver : words.matchedSolver;
}
