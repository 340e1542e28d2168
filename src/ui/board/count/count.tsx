import './count.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { BoardTurn, Meld, Working } from '../../../engine/board/types.ts';
import { cue } from '../../kit/feedback/cue.ts';
import { reducedMotion } from '../../kit/styles/appearance.ts';
import { medalPassed, scoreIfFinished } from '../medals/ladder.ts';
import { targetsJob } from '../medals/targets.ts';
import { pointsToCome } from '../play/points-to-come.ts';
import type { PlayProps } from '../play/props.ts';
import { useTurn } from '../play/use-turn.ts';
import { beatsOf, grandeurOf, MEDAL_MS, totalMs } from './beats.ts';
import { MedalMoment, Plaque } from './plaque.tsx';
import { CountedTiles, TileWorths } from './tiles.tsx';
import { useSteps } from './use-steps.ts';

/** Counts each banked meld over the board. It takes no input, so whatever the player does next still happens. */
export default function Count({ controller }: PlayProps): JSX.Element | null {
  const bank = useTurn(controller, ({ effect }) => (effect.kind === 'banked' ? effect : null));
  return bank && <UntilSkipped key={bank} turn={controller.turn.peek()} {...bank} />;
}

interface CountProps {
  readonly turn: BoardTurn;
  readonly meld: Meld;
  readonly count: readonly Working[];
}

function UntilSkipped(props: CountProps): JSX.Element | null {
  const [isOver, setOver] = useState(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, () => setOver(true), { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  if (isOver) return null;
  if (!reducedMotion.value) return <RunningCount {...props} onEnd={() => setOver(true)} />;
  return (
    <div class="count" aria-hidden="true">
      <TileWorths meld={props.meld} beats={beatsOf(props.count)} />
    </div>
  );
}

/** A step for each tile, then one for the total, and one for a medal if the meld has passed any. */
function RunningCount({
  turn,
  meld,
  count,
  onEnd,
}: CountProps & { readonly onEnd: () => void }): JSX.Element {
  const beats = useMemo(() => beatsOf(count), [count]);
  const targets = targetsJob(turn.play).answer.value;
  const score = scoreIfFinished(turn.view);
  const medal = targets && medalPassed(targets, score - meld.score, score);
  const durations = [...beats.map(({ ms }) => ms), totalMs(meld.score), ...(medal ? [MEDAL_MS] : [])];
  const step = useSteps(durations);
  const beat = beats[step];
  const isAtMedal = step > beats.length;
  const hasEnded = step >= durations.length;

  useLayoutEffect(() => {
    if (hasEnded) return onEnd();
    pointsToCome.value = beat ? meld.score - beat.working.score : 0;
    if (beat && step > 0) cue(beat.climbs.length > 0 ? 'climb' : 'tick', step);
  }, [step]);
  useLayoutEffect(() => () => (pointsToCome.value = null), []);

  const length = durations.reduce((total, ms) => total + ms);
  const style = {
    '--grandeur': grandeurOf(meld.score),
    '--count-ms': `${length}ms`,
    '--total-ms': `${totalMs(meld.score)}ms`,
  };
  return (
    <div class="count running" style={style} aria-hidden="true">
      {!isAtMedal && <CountedTiles meld={meld} beats={beats} step={step} />}
      {!isAtMedal && <Plaque meld={meld} beat={beat} />}
      {isAtMedal && medal && <MedalMoment medal={medal} />}
    </div>
  );
}
