import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FULL_COUNT } from '../../../engine/table/notation.ts';
import type { ReplayFrame } from '../../../engine/table/types.ts';
import { curveOf, type Plot, Scrubber } from '../../kit/controls/scrubber.tsx';
import type { DealPlayback } from './playback.ts';

interface PointsChartProps {
  readonly frames: readonly ReplayFrame[];
  readonly playback: DealPlayback;
  /** The seat whose line stands out. */
  readonly near: number;
  readonly marks: readonly number[];
  readonly spoken: string;
}

/** A fourteenth card would put a spike in every turn, so a draw leaves the points as they were. */
function pointsByMove(frames: readonly ReplayFrame[], seat: number): number[] {
  return frames.map((frame, move) => {
    const settled = frame.events[0]?.kind === 'drew' ? frames[move - 1] : frame;
    return settled?.hands[seat]?.points ?? 0;
  });
}

/** What each hand would have counted, move by move. */
export function PointsChart({ frames, playback, near, marks, spoken }: PointsChartProps): JSX.Element {
  const position = playback.position.value;
  const lastMove = frames.length - 1;
  const plot: Plot = {
    lastMove,
    gridScores: [0, FULL_COUNT],
    across: (move) => (100 * move) / lastMove,
    down: (points) => 100 * (1 - points / FULL_COUNT),
  };
  const own = useMemo(() => pointsByMove(frames, near), [frames, near]);
  const curves = useMemo(() => {
    const others = frames[0]?.hands.flatMap((hand, seat) => (hand && seat !== near ? seat : []));
    return (
      <>
        <path class="ghost" d={others?.map((seat) => curveOf(pointsByMove(frames, seat), plot)).join('')} />
        <path class="area" d={`${curveOf(own, plot)}V100H0z`} />
        <path d={curveOf(own, plot)} />
      </>
    );
  }, [own]);
  return (
    <Scrubber
      plot={plot}
      position={position}
      score={own[position] ?? 0}
      spoken={spoken}
      marks={marks}
      onSeek={playback.seek}
      curves={curves}
    />
  );
}
